import type { Page } from 'playwright-core';

type Drawn = 'built-in body' | 'glTF body';
type Report = (kind: 'texts' | 'drawn', value: string) => void;

/** Runs in the page. Old values are reported too, so a text that lasts for less than a frame is not missed. */
function watchTexts(): void {
  const WORDED =
    /^(aria-(label|description|roledescription|valuetext|placeholder)|title|placeholder|alt|value)$/;
  const known = new Set<string>();

  function note(text: string | null): void {
    const words = text?.trim();
    if (!words || known.has(words)) return;
    known.add(words);
    (window as unknown as { report: Report }).report('texts', words);
  }

  function noteText(parent: Node | null, text: string | null): void {
    if (parent?.nodeName === 'NOSCRIPT') note(text?.replaceAll(/<[^>]*>/g, ' ') ?? null);
    else if (!['SCRIPT', 'STYLE'].includes(parent?.nodeName ?? '')) note(text);
  }

  function visit(node: Node, parent: Node): void {
    if (node instanceof Text) noteText(parent, node.data);
    if (node instanceof Element)
      for (const { name, value } of node.attributes) if (WORDED.test(name)) note(value);
    if (node instanceof HTMLInputElement && node.type === 'text') note(node.value);
    for (const child of node.childNodes) visit(child, node);
  }

  new MutationObserver((changes) => {
    for (const { type, target, addedNodes, removedNodes, attributeName, oldValue } of changes) {
      for (const node of [...addedNodes, ...removedNodes]) visit(node, target);
      if (type === 'characterData')
        for (const text of [oldValue, target.nodeValue]) noteText(target.parentNode, text);
      if (attributeName && WORDED.test(attributeName))
        for (const text of [oldValue, (target as Element).getAttribute(attributeName)]) note(text);
    }
  }).observe(document, {
    subtree: true,
    childList: true,
    attributeOldValue: true,
    characterDataOldValue: true,
  });
}

/** Runs in the page. It tells bodies apart by their shaders, so it sees every canvas, and needs no `--dev`. */
function watchBodies(): void {
  const { prototype } = WebGL2RenderingContext;
  const sources = new WeakMap<WebGLShader, string>();
  const bodies = new WeakMap<WebGLProgram, Drawn>();
  const { shaderSource, attachShader, useProgram } = prototype;

  prototype.shaderSource = function (shader, source) {
    sources.set(shader, source);
    shaderSource.call(this, shader, source);
  };
  prototype.attachShader = function (program, shader) {
    const source = sources.get(shader) ?? '';
    if (/#define (LOOK_BONE|BATCH_INFLUENCES 1)\b/.test(source)) bodies.set(program, 'built-in body');
    else if (/#define (USE_SKINNING|BATCH_INFLUENCES 4)\b[^]*\bvTint\b/.test(source))
      bodies.set(program, 'glTF body');
    attachShader.call(this, program, shader);
  };
  prototype.useProgram = function (program) {
    if (program && bodies.has(program)) {
      (window as unknown as { report: Report }).report('drawn', bodies.get(program)!);
      bodies.delete(program);
    }
    useProgram.call(this, program);
  };
}

/** Collects every text that enters the page, and each kind of body that it draws. It starts before the page's first script, and lasts through reloads. */
export async function recordPage(page: Page) {
  const record = { texts: new Set<string>(), drawn: new Set<string>() };
  const report: Report = (kind, value) => void record[kind].add(value);
  await page.exposeFunction('report', report);
  await page.addInitScript(watchTexts);
  await page.addInitScript(watchBodies);
  return record;
}
