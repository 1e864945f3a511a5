/** Runs in the page. It holds no data: whatever a role says reaches it as escaped markup. */
export const SCRIPT = `
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const reader = document.getElementById('reader');
const finder = document.getElementById('finder');
const plots = all('.plot').map((svg) => {
  const points = all('.point', svg).map((node) => {
    const { e: x, f: y } = node.transform.baseVal.getItem(0).matrix;
    return { node, x, y, role: node.dataset.role };
  });
  return { svg, points, pointer: svg.querySelector('.pointer') };
});
const shown = (points) => points.filter(({ node }) => !node.hasAttribute('hidden'));
const cheapest = (points, cost) => points.reduce((best, point) => (cost(point) < (best ? cost(best) : Infinity) ? point : best), undefined);
const cardOf = (role) => document.getElementById('role-' + role);
let chosen;

function highlight(role = chosen) {
  for (const { svg, points, pointer } of plots) {
    const point = points.find((each) => each.role === role);
    pointer.toggleAttribute('hidden', !point);
    if (!point) continue;
    const { width, height } = svg.viewBox.baseVal;
    const label = pointer.querySelector('text');
    pointer.setAttribute('transform', 'translate(' + point.x + ' ' + point.y + ')');
    label.textContent = cardOf(role).dataset.name;
    label.setAttribute('text-anchor', point.x < width / 4 ? 'start' : point.x > width * 0.75 ? 'end' : 'middle');
    label.setAttribute('y', point.y > height * 0.9 ? -18 : 28);
  }
}

function choose(role) {
  chosen = role;
  finder.value = role ?? '';
  reader.classList.toggle('open', role !== undefined);
  reader.querySelector('article').replaceChildren(role === undefined ? '' : cardOf(role).content.cloneNode(true));
  reader.scrollTop = 0;
  highlight();
}

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const REACH_IN_PIXELS = 24;
for (const { svg, points, pointer } of plots) {
  // A finger is wider than a point, so the nearest one is meant.
  const roleAt = ({ clientX, clientY }) => {
    const toPlot = svg.getScreenCTM().inverse();
    const at = new DOMPoint(clientX, clientY).matrixTransform(toPlot);
    const away = ({ x, y }) => Math.hypot(x - at.x, y - at.y);
    return cheapest(shown(points).filter((point) => away(point) <= REACH_IN_PIXELS * toPlot.a), away)?.role;
  };
  svg.addEventListener('pointermove', (event) => highlight(roleAt(event)));
  svg.addEventListener('pointerleave', () => highlight());
  svg.addEventListener('click', (event) => {
    choose(event.detail === 0 ? event.target.dataset.role : roleAt(event));
    // On a narrow screen the reader may have opened over it.
    pointer.scrollIntoView({ block: 'nearest' });
  });
  svg.addEventListener('keydown', (event) => {
    const from = points.find(({ node }) => node === event.target);
    if (event.key === 'Enter' || event.key === ' ') choose(from.role);
    else if (event.key in ARROWS) {
      const [dx, dy] = ARROWS[event.key];
      const next = cheapest(shown(points), ({ x, y }) => {
        const ahead = (x - from.x) * dx + (y - from.y) * dy;
        return ahead > 0 ? ahead + 2 * Math.abs((x - from.x) * dy - (y - from.y) * dx) : Infinity;
      });
      if (next) [from.node.tabIndex, next.node.tabIndex] = [-1, 0];
      next?.node.focus();
    } else return;
    event.preventDefault();
  });
}

document.addEventListener('focusin', ({ target }) => highlight(target.dataset?.role));
document.addEventListener('keydown', ({ key }) => key === 'Escape' && choose(undefined));
for (const button of all('button[data-role]')) {
  button.addEventListener('click', () => choose(button.dataset.role));
  button.addEventListener('pointerenter', () => highlight(button.dataset.role));
  button.addEventListener('pointerleave', () => highlight());
}
reader.querySelector('button').addEventListener('click', () => choose(undefined));
finder.addEventListener('change', () => choose(finder.value || undefined));

for (const toggle of all('input[data-source]')) {
  toggle.addEventListener('change', () => {
    for (const node of all('.point[data-source="' + toggle.dataset.source + '"]')) node.toggleAttribute('hidden', !toggle.checked);
    // Each plot keeps one stop for the Tab key.
    for (const { points } of plots) for (const [rank, { node }] of shown(points).entries()) node.tabIndex = rank === 0 ? 0 : -1;
  });
}
document.getElementById('basis')?.addEventListener('change', ({ target }) => {
  for (const node of all('[data-basis]')) node.toggleAttribute('hidden', node.dataset.basis !== target.value);
});
`;
