import { useId } from "preact/hooks";
import { Avatar } from "../../board/kit";
import { number, t } from "../../language";
import { levelOf } from "../catalog";
import { shownName } from "../telling";
import type { LoadedGame, PlanProps } from "./plan";
import "./ladder.css";

/** Returns the name and face of the computer at a level, unless the game casts its bots by seat. */
export function castOf(
  { game, info }: LoadedGame,
  level: string,
): { name: string; avatar: string } | undefined {
  const face = game.ownCast ? undefined : info.levels.find(({ bot }) => bot === level);
  return face && { name: shownName(face), avatar: face.avatar };
}

/** The computer's levels, from the weakest up, each standing on a higher step than the one before. */
export function Ladder({ game, info, plan, change }: PlanProps) {
  const group = useId();
  const count = info.bots.length;
  const place = { number: info.bots.indexOf(plan.level) + 1, count, level: levelOf(game, plan.level) };
  return (
    <fieldset
      class="field ladder"
      style={{ "--count": count, "--across": count > 6 ? Math.ceil(count / 2) : count }}
    >
      <legend>{t("setup.level")}</legend>
      <div class="ladder-steps">
        {info.bots.map((level, i) => {
          const cast = castOf({ game, info }, level);
          const label = levelOf(game, level);
          return (
            <label key={level} class="ladder-step" style={{ "--step": i }} data-chosen={level === plan.level}>
              <input
                type="radio"
                name={group}
                aria-label={cast ? t("setup.levelOption", { name: cast.name, level: label }) : label}
                checked={level === plan.level}
                onChange={() => change({ level })}
              />
              {cast && <Avatar seat={cast} />}
              <span class="ladder-name">{cast?.name ?? label}</span>
              <b>{number(i + 1)}</b>
            </label>
          );
        })}
      </div>
      <p>
        {t("setup.levelPlace", place)}
        <span class="help">{game.bots?.[plan.level]?.help}</span>
      </p>
    </fieldset>
  );
}
