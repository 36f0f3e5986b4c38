import type { HeroView } from '@tidewake/netcode';

function part(className: string): HTMLDivElement {
  return Object.assign(document.createElement('div'), { className });
}

/** The name over a hero's head, with a bar for their health or their rescue. It writes only what changed. */
export class NameTag {
  readonly element = part('name-tag');
  private readonly status = part('name-tag-status');
  private readonly name = part('name-tag-name');
  private readonly bar = part('name-tag-bar');
  private readonly shown = { x: NaN, y: NaN, opacity: 1, name: '', status: '', state: '', fillPercent: NaN };

  constructor(private readonly own: boolean) {
    this.name.dir = 'auto';
    this.element.classList.toggle('own', own);
    this.element.append(this.status, this.name, this.bar);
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
    if (stepped === 0 || (x === shown.x && y === shown.y)) return;
    shown.x = x;
    shown.y = y;
    element.style.transform = `translate(${x}px, ${y}px) translate(-50%, -100%)`;
  }

  describe(hero: HeroView, maxHealth: number): void {
    const { shown } = this;
    const state = hero.life === 'alive' && hero.health < maxHealth ? 'hurt' : hero.life;
    const status = hero.life === 'downed' ? this.plea(hero) : '';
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

  private plea({ reviveFrac, lifeSecondsLeft }: HeroView): string {
    if (this.own) return '';
    return reviveFrac > 0 ? 'Getting up' : `Help! ${Math.ceil(lifeSecondsLeft)}`;
  }
}
