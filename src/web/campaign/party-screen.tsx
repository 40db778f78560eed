import { Plus } from 'lucide-preact';
import { Link } from 'wouter-preact';
import type { ListedCaster } from '../../client/index.js';
import { useRulesets } from '../api/rulesets.js';
import { useCasters, useSeat } from '../api/seat.js';
import { Feed } from '../log/feed.js';
import { Lasting, Pools, SpellLists } from '../play/status.js';
import { Empty, Heading } from '../ui/page.js';
import { Loaded } from '../ui/trouble.js';
import { Clock } from './clock.js';

function CasterCard({ caster }: { caster: ListedCaster }) {
  const { id, name, ownerId, hidden, sheet, pools, followUps, unavailable } = caster;
  const ruleset = useRulesets().data?.find((each) => each.id === caster.ruleset);
  const standing = ruleset && sheet && pools && { ruleset, sheet, pools };
  return (
    <li class={`card stack caster ${pools ? 'opens' : ''}`}>
      <div>
        <div class="spread">
          <h2>{pools ? <Link href={`/casters/${id}`}>{name}</Link> : name}</h2>
          {hidden && <span class="tag">Hidden</span>}
        </div>
        <small>{[ownerId, ruleset?.name].filter(Boolean).join(' · ')}</small>
      </div>
      {standing && <Pools {...standing} />}
      {standing && <Lasting {...standing} />}
      {standing && <SpellLists {...standing} />}
      {Boolean(followUps?.length) && <span class="tag warn">A choice is waiting</span>}
      {unavailable && <p class="soft">This server has not loaded the caster's ruleset.</p>}
    </li>
  );
}

function NoCasters() {
  const { isGm, may } = useSeat();
  if (!may.editSheets) return <Empty>Your GM has not given you a caster yet. It will appear here by itself.</Empty>;
  return (
    <Empty>
      <h2>{isGm ? 'Nobody is at the table yet' : 'You have no caster yet'}</h2>
      <p>Write down a caster in any of the magic systems{isGm && ', and then send each player a link'}.</p>
      <div class="row">
        <Link class="button primary" href="/new-caster">
          Write the first caster
        </Link>
        {isGm && (
          <Link class="button" href="/players">
            Invite players
          </Link>
        )}
      </div>
    </Empty>
  );
}

export function PartyScreen() {
  const { may, isGm } = useSeat();
  return (
    <>
      <Heading title="The party">
        {may.editSheets && (
          <Link class="button" href="/new-caster">
            <Plus aria-hidden /> New caster
          </Link>
        )}
      </Heading>
      <div class="with-feed">
        <div class="stack">
          <Loaded query={useCasters()}>
            {(casters) => (
              <>
                {casters.length > 0 && <Clock casters={casters} />}
                {!casters.some(({ pools }) => pools || isGm) && <NoCasters />}
                <ul class="cards">
                  {casters
                    .toSorted((a, b) => Number(!a.pools) - Number(!b.pools))
                    .map((caster) => (
                      <CasterCard key={caster.id} caster={caster} />
                    ))}
                </ul>
              </>
            )}
          </Loaded>
        </div>
        <Feed />
      </div>
    </>
  );
}
