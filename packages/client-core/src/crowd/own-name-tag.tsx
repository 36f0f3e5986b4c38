import type { HeroView } from '@tidewake/netcode';
import { h, render, type FunctionComponent } from 'preact';
import type { EngineGame } from '../game/game.ts';
import { hudPiece } from '../game/own-pieces.tsx';
import type { HudData } from '../game/page-pieces.ts';
import { NameTag } from './name-tag.ts';

type Props = HudData['NameTag'];

const BareName = ({ name }: Props) => <bdi class="name-tag-name">{name}</bdi>;

/** A tag that the engine places and fades, and a game's own component fills. */
class OwnNameTag extends NameTag {
  private drawn = '';

  constructor(
    private readonly isYou: boolean,
    private readonly Content: FunctionComponent<Props>,
  ) {
    super(isYou);
    this.name.className = 'name-tag-content';
    this.element.replaceChildren(this.name);
  }

  override describe(hero: HeroView): void {
    const { id: heroId, name, life, maxHealth } = hero;
    const health = Math.ceil(hero.health);
    const secondsLeft = Math.ceil(hero.lifeSecondsLeft);
    const helpedFrac = Math.round(hero.reviveFrac * 100) / 100;
    const summary = `${name} ${life} ${health} ${maxHealth} ${secondsLeft} ${helpedFrac}`;
    if (summary === this.drawn) return;
    this.drawn = summary;
    this.element.dataset.state = life === 'alive' && health < maxHealth ? 'hurt' : life;
    const props = { heroId, isYou: this.isYou, name, life, health, maxHealth, secondsLeft, helpedFrac };
    render(h(this.Content, props), this.name);
  }

  override dispose(): void {
    render(null, this.name);
    super.dispose();
  }
}

/** Gives the function that makes each hero's tag: the engine's, or the game's own. */
export function nameTagMaker(game: EngineGame): (isYou: boolean) => NameTag {
  if (game.page.hud.NameTag === undefined) return (isYou) => new NameTag(isYou);
  const Content = hudPiece(game, 'NameTag', BareName);
  return (isYou) => new OwnNameTag(isYou, Content);
}
