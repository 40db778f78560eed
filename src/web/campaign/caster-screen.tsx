import { FileUser, FlaskConical, Pencil, Undo2 } from 'lucide-preact';
import { Link } from 'wouter-preact';
import { unwrap } from '../../client/index.js';
import { rewording } from '../api/connection.js';
import { actionOf } from '../api/rulesets.js';
import { useCasters, useSeat } from '../api/seat.js';
import { useLatestEntries } from '../log/entries.js';
import { Feed } from '../log/feed.js';
import { useUndo } from '../log/undo.js';
import { Play } from '../play/play.js';
import type { Playable } from '../play/playable.js';
import { staysSecret } from '../play/secrecy.js';
import { spellListsOf } from '../play/spell-lists.js';
import { Button } from '../ui/button.js';
import { Heading } from '../ui/page.js';
import { Trouble } from '../ui/trouble.js';
import { type CasterProps, WithCaster } from './with-caster.js';

function usePlayable({ caster, etag, ruleset }: CasterProps): Playable {
  const { client, key, path, isGm, may } = useSeat();
  const everyone = useCasters().data ?? [];
  const own = useLatestEntries().data?.filter(({ casterId }) => casterId === caster.id) ?? [];
  const service = client.caster(caster.url);

  async function readLog(action?: string) {
    const params = { path, query: { casterId: caster.id, action, limit: action ? 10 : 100 } };
    return (await unwrap(client.GET('/v1/campaigns/{campaignId}/log', { params }))).items;
  }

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
    lastInput: async (action) => (await readLog(action)).find(({ undoneBy }) => !undoneBy)?.input,
    menu: (input) => unwrap(service.menu(input)),
    preview: (action, input) => unwrap(service.preview(action, input)),
    async act(action, input, once, isFollowUp) {
      const about = actionOf(ruleset, action);
      const lists = spellListsOf(ruleset.schemas.sheet, caster.sheet);
      const isSecret = about && (await staysSecret(about, input, lists, readLog));
      const options = { idempotencyKey: once['Idempotency-Key'], ifMatch: isFollowUp ? etag : undefined };
      return unwrap(service.act(action, isSecret ? { ...input, visibility: 'gm' } : input, options)).catch(
        rewording('precondition-failed', `${caster.name} has just changed, so nothing was done. Look again first.`),
      );
    },
  };
}

function UndoLatest({ url }: { url: string }) {
  const undo = useUndo();
  return (
    <>
      <Button icon={Undo2} label="Undo the latest action" busy={undo.busy} onClick={() => undo.run({ url })}>
        Undo
      </Button>
      <Trouble of={undo} />
    </>
  );
}

function CasterAtPlay(props: CasterProps) {
  const { caster, ruleset } = props;
  const { may, isGm, userId } = useSeat();
  const about = [
    ruleset.name,
    caster.ownerId && caster.ownerId !== userId && `played by ${caster.ownerId}`,
    caster.hidden && 'hidden from the players',
  ];
  return (
    <>
      <Heading title={caster.name} about={about.filter(Boolean).join(' · ')}>
        <Link class="button terse" href={`/casters/${caster.id}/sheet`}>
          {may.editSheets ? <Pencil aria-hidden /> : <FileUser aria-hidden />} <span>Sheet</span>
        </Link>
        <Link class="button terse" href={`/casters/${caster.id}/simulate`}>
          <FlaskConical aria-hidden /> <span>Simulate</span>
        </Link>
      </Heading>
      <div class="with-feed">
        <Play caster={usePlayable(props)}>{isGm && <UndoLatest url={caster.url} />}</Play>
        <Feed />
      </div>
    </>
  );
}

export const CasterScreen = ({ casterId }: { casterId: string }) => (
  <WithCaster id={casterId}>{(props) => <CasterAtPlay {...props} />}</WithCaster>
);
