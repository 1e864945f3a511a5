// No test may spend money, send text away or touch a real database, whatever the developer's shell holds.
for (const name of Object.keys(process.env)) {
  if (/^(DATABASE_URL$|ANTHROPIC_|OPENAI_|DELTA_(?!SANDBOX_NODE$|CACHE$))/.test(name)) delete process.env[name];
}
