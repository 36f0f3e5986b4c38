import type { CameraRig } from '@tidewake/camera-core';
import type { HeroView } from '@tidewake/netcode';
import { Group } from 'three';
import type { EngineGame } from '../game/game.ts';
import { FadeOutline } from './fade-outline.ts';
import { Member } from './member.ts';
import { nameTagMaker } from './own-name-tag.tsx';
import { Silhouette } from './silhouette.ts';
import { thinOut } from './thin-out.ts';

/** Dressing a hero takes about a millisecond, so a crowd that arrives at once is spread over frames. */
const ARRIVALS_PER_FRAME = 8;

/** Keeps a figure, a shadow and a name for every hero in view. */
export class Crowd {
  private readonly members = new Map<string, Member>();
  private readonly group = new Group();
  private readonly tags = Object.assign(document.createElement('div'), { className: 'name-tags' });
  private readonly makeTag: ReturnType<typeof nameTagMaker>;
  private readonly own: Member;
  private readonly silhouette: Silhouette;
  private readonly fadeOutline: FadeOutline;

  constructor(private readonly game: EngineGame) {
    const { connection, stage } = game;
    this.group.name = 'crowd';
    this.makeTag = nameTagMaker(game);
    this.own = this.admit(connection.hero);
    this.silhouette = new Silhouette(this.own.holder);
    this.fadeOutline = new FadeOutline(this.own.figure);
    stage.scene.add(this.group, this.silhouette, this.fadeOutline);
    stage.renderer.domElement.after(this.tags);
    connection.onAppearance((id) => {
      const member = this.members.get(id);
      member?.figure.dress(member.hero);
    });
  }

  update(rig: CameraRig, dtSeconds: number): void {
    const { heroes } = this.game.connection;
    for (const [id, member] of this.members) {
      if (heroes.get(id) === member.hero) continue;
      member.dispose();
      this.members.delete(id);
    }

    const frustum = this.game.stage.frustumOf(rig);
    let arrivals = 0;
    for (const hero of heroes.values()) {
      const member =
        this.members.get(hero.id) ?? (arrivals++ < ARRIVALS_PER_FRAME ? this.admit(hero) : undefined);
      member?.update(rig, frustum, dtSeconds);
    }
    this.silhouette.update();
    // It is solid, so this close to the eye it would blind the player in the hero's stead.
    this.silhouette.visible = rig.view.kind !== 'perspective' || rig.view.heroOpacity === 1;
    this.fadeOutline.update(rig.view, this.own.radius);
    this.chooseNames(dtSeconds);
  }

  dispose(): void {
    for (const member of this.members.values()) member.dispose();
    this.game.stage.scene.remove(this.group, this.silhouette, this.fadeOutline);
    this.tags.remove();
  }

  /** Your own name gives way to every other, and to a fight. */
  private chooseNames(dtSeconds: number): void {
    const { id, position } = this.game.connection.hero;
    const own = this.members.get(id)?.tag;
    const tags = Array.from(this.members.values(), ({ tag }) => tag).filter(
      (tag) => tag.visible && tag !== own,
    );
    if (own && this.game.foesNear(position).length === 0) tags.push(own);
    const readable = thinOut(tags);
    for (const { tag } of this.members.values()) tag.show(readable.has(tag), dtSeconds);
  }

  private admit(hero: HeroView): Member {
    const member = new Member(hero, this.game, this.makeTag(hero.id === this.game.connection.hero.id));
    member.holder.name = hero.id;
    this.members.set(hero.id, member);
    this.group.add(member.holder);
    this.tags.append(member.tag.element);
    return member;
  }
}
