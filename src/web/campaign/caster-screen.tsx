import { FlaskConical, Pencil } from 'lucide-preact';
import { Link } from 'wouter-preact';
import { unwrap } from '../../client/index.js';
import { useCasters, useSeat } from '../api/seat.js';
import { useLatestEntries } from '../log/entries.js';
import { Feed } from '../log/feed.js';
import { Play } from '../play/play.js';
import type { Playable } from '../play/playable.js';
import { Heading } from '../ui/page.js';
import { type CasterProps, WithCaster } from './with-caster.js';

function usePlayable({ caster, ruleset }: CasterProps): Playable {
  const { client, key, isGm, may } = useSeat();
  const everyone = useCasters().data ?? [];
  const own = useLatestEntries().data?.filter(({ casterId }) => casterId === caster.id) ?? [];
  const service = client.caster(caster.url);
  return {
    id: `${key} ${caster.url}`,
    ruleset,
    sheet: caster.sheet,
    pools: caster.pools,
    followUps: caster.followUps,
    may: { ...may, passTime: may.editSheets, heal: isGm },
    table: {
      everyone,
      others: everyone.filter(({ id }) => id !== caster.id),
      isHidden: caster.hidden,
      lateSpells: [...new Set(own.flatMap(({ result }) => result.spell?.name ?? []))],
      undone: own.filter(({ undoneBy }) => undoneBy).map(({ seq }) => seq),
    },
    menu: (input) => unwrap(service.menu(input)),
    preview: (action, input) => unwrap(service.preview(action, input)),
    act: (action, input, once) => unwrap(service.act(action, input, { idempotencyKey: once['Idempotency-Key'] })),
  };
}

function CasterAtPlay({ caster, ruleset }: CasterProps) {
  const { may } = useSeat();
  const about = [
    ruleset.name,
    caster.ownerId && `played by ${caster.ownerId}`,
    caster.hidden && 'hidden from the players',
  ];
  return (
    <>
      <Heading title={caster.name} about={about.filter(Boolean).join(' · ')}>
        {may.editSheets && (
          <Link class="button" href={`/casters/${caster.id}/sheet`}>
            <Pencil aria-hidden /> Sheet
          </Link>
        )}
        <Link class="button" href={`/casters/${caster.id}/simulate`}>
          <FlaskConical aria-hidden /> Simulate
        </Link>
      </Heading>
      <div class="with-feed">
        <Play caster={usePlayable({ caster, ruleset })} />
        <Feed />
      </div>
    </>
  );
}

export const CasterScreen = ({ casterId }: { casterId: string }) => (
  <WithCaster id={casterId}>{(props) => <CasterAtPlay {...props} />}</WithCaster>
);
