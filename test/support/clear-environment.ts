// No test may spend money or send text away, whatever the developer's shell holds.
for (const name of Object.keys(process.env)) {
  if (/^(ANTHROPIC_|OPENAI_|DELTA_(?!SANDBOX_NODE$|CACHE$))/.test(name)) delete process.env[name];
}
