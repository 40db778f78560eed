// What nobody needs in the middle of a fight, and so is loaded only when it is asked for.
import { Route, Switch } from 'wouter-preact';
import { useSeat } from '../api/seat.js';
import { RulesScreen } from '../house-rules/rules-screen.js';
import { NotFound } from '../ui/page.js';
import { CasterLab } from './caster-lab.js';
import { PlayersScreen } from './players-screen.js';
import { ReadSheetScreen } from './read-sheet.js';
import { SettingsScreen } from './settings-screen.js';
import { EditCasterScreen, NewCasterScreen } from './sheet-screens.js';
import { WebhooksScreen } from './webhooks-screen.js';

export default function RareScreens() {
  const { isGm, may } = useSeat();
  const SheetScreen = may.editSheets ? EditCasterScreen : ReadSheetScreen;
  return (
    <Switch>
      <Route path="/casters/:id/simulate">{({ id }) => <CasterLab key={id} casterId={id} />}</Route>
      <Route path="/casters/:id/sheet">{({ id }) => <SheetScreen key={id} casterId={id} />}</Route>
      {may.editSheets && (
        <Route path="/new-caster/:ruleset?">{({ ruleset }) => <NewCasterScreen rulesetId={ruleset} />}</Route>
      )}
      {isGm && (
        <Route path="/rules/:ruleset?/:part?">
          {({ ruleset, part }) => <RulesScreen rulesetId={ruleset} part={part} />}
        </Route>
      )}
      {isGm && <Route path="/players" component={PlayersScreen} />}
      {isGm && <Route path="/settings" component={SettingsScreen} />}
      {isGm && <Route path="/settings/webhooks" component={WebhooksScreen} />}
      <NotFound />
    </Switch>
  );
}
