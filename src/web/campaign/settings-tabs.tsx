import { Tabs } from '../ui/page.js';

const PARTS: [href: string, text: string][] = [
  ['/settings', 'Campaign'],
  ['/settings/webhooks', 'Webhooks'],
];

export const SettingsTabs = () => <Tabs label="Parts of the settings" links={PARTS} />;
