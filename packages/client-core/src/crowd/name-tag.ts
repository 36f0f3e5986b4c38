import type { HeroView } from '@tidewake/netcode';
import { t } from '../text/index.ts';
import type { Label } from './thin-out.ts';

/** As in name-tag.css. */
const NAME_FADE_SECONDS = 0.2;

function part(className: string): HTMLDivElement {
  return Object.assign(document.createElement('div'), { className });
}

/** The name over a hero's head, with a bar for their health or their rescue. It writes only what changed. */
export class NameTag implements Label {
  x = NaN;
  y = NaN;
  width = 0;
  height = 0;
  readonly element = part('name-tag');
  private readonly status = part('name-tag-status');
  protected readonly name = part('name-tag-name');
  private readonly bar = part('name-tag-bar');
  private readonly shown = {
    x: NaN,
    y: NaN,
    opacity: 1,
    named: true,
    name: '',
    status: '',
    state: '',
    fillPercent: NaN,
  };
  private unnamedSeconds = 0;
  // Asking the element for its size would make the browser lay the page out in the middle of a frame.
  private readonly sizer = new ResizeObserver(([entry]) => {
    ({ inlineSize: this.width, blockSize: this.height } = entry!.borderBoxSize[0]!);
  });

  constructor(private readonly own: boolean) {
    this.name.dir = 'auto';
    this.element.classList.toggle('own', own);
    this.element.append(this.status, this.name, this.bar);
    this.sizer.observe(this.name);
  }

  get visible(): boolean {
    return this.shown.opacity > 0;
  }

  /** In CSS pixels. At an opacity of 0 the tag costs the browser nothing. */
  place(x: number, y: number, opacity: number): void {
    const { shown, element } = this;
    const stepped = Math.round(opacity * 10) / 10;
    if (stepped !== shown.opacity) {
      shown.opacity = stepped;
      element.hidden = stepped === 0;
      element.style.opacity = String(stepped);
    }
    this.x = x;
    this.y = y;
  }

  /** Call after `place`. The bar and a call for help show with or without the name. */
  show(named: boolean, dtSeconds: number): void {
    const { shown, x, y } = this;
    this.unnamedSeconds = shown.named || named ? 0 : this.unnamedSeconds + dtSeconds;
    if (named !== shown.named) this.name.classList.toggle('unsaid', !(shown.named = named));

    // In a crowd most tags are blank, and need not follow their heroes.
    const isBlank = this.unnamedSeconds > NAME_FADE_SECONDS && shown.state === 'alive';
    if (isBlank || !this.visible || (x === shown.x && y === shown.y)) return;
    shown.x = x;
    shown.y = y;
    this.element.style.transform = `translate(${x}px, ${y}px) translate(-50%, -100%)`;
  }

  describe(hero: HeroView, viewerId: string): void {
    const { maxHealth } = hero;
    const { shown } = this;
    const state = hero.life === 'alive' && hero.health < maxHealth ? 'hurt' : hero.life;
    const status = hero.life === 'downed' ? this.plea(hero, viewerId) : '';
    const fillPercent = Math.round(
      100 * (hero.life === 'downed' ? hero.reviveFrac : hero.health / maxHealth),
    );
    if (hero.name !== shown.name) this.name.textContent = shown.name = hero.name;
    if (status !== shown.status) this.status.textContent = shown.status = status;
    if (state !== shown.state) this.element.dataset.state = shown.state = state;
    if (fillPercent !== shown.fillPercent) {
      shown.fillPercent = fillPercent;
      this.bar.style.setProperty('--fill', `${fillPercent}%`);
    }
  }

  dispose(): void {
    this.sizer.disconnect();
    this.element.remove();
  }

  private plea({ reviveFrac, lifeSecondsLeft, helperIds }: HeroView, viewerId: string): string {
    if (this.own) return '';
    if (reviveFrac > 0) return t('Getting up');
    if (helperIds && !helperIds.includes(viewerId)) return '';
    return t('Help! {seconds} · Stand by me', { seconds: Math.ceil(lifeSecondsLeft) });
  }
}
