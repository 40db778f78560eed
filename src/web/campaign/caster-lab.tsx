import { Link } from 'wouter-preact';
import { unwrap } from '../../client/index.js';
import { useOptions, useSeat } from '../api/seat.js';
import { Lab } from '../lab/lazy-lab.js';
import { Heading } from '../ui/page.js';
import { Loaded } from '../ui/trouble.js';
import { type CasterProps, WithCaster } from './with-caster.js';

function StoredLab({ caster, ruleset }: CasterProps) {
  const { patient, isGm } = useSeat();
  const service = patient.caster(caster.url);
  const rules = isGm ? "the campaign's rules" : "the campaign's rules and the built-in tables";
  return (
    <>
      <Heading
        title={`A day for ${caster.name}`}
        about={`Played from the sheet as it stands, under ${rules}. Nothing is stored.`}
      >
        <Link class="button" href={`/casters/${caster.id}`}>
          Back to {caster.name}
        </Link>
      </Heading>
      <Loaded query={useOptions(ruleset.id)}>
        {(options) => (
          <Lab
            ruleset={ruleset}
            sheet={caster.sheet}
            options={options}
            baseName="The campaign's rules"
            menu={() => unwrap(service.menu({}))}
            simulate={(body) => unwrap(service.simulate(body))}
          />
        )}
      </Loaded>
    </>
  );
}

export const CasterLab = ({ casterId }: { casterId: string }) => (
  <WithCaster id={casterId}>{(props) => <StoredLab {...props} />}</WithCaster>
);
