import type { ComponentChildren } from 'preact';
import { compare } from '../model/store.ts';
import { ExhibitControls } from './ExhibitControls.tsx';
import { Lazy } from './Lazy.tsx';
import { StageWithPanels } from './StageWithPanels.tsx';
import type { StageProps } from './stage-props.ts';
import { CompareButton, DialogButtons, History, PanelButtons } from './Toolbar.tsx';
import { loadDifference, Transport } from './Transport.tsx';

/** The stage with all its controls, for the sandbox and the checker. `tools` join its toolbar. */
export const Workbench = ({ tools, ...props }: StageProps & { tools?: ComponentChildren }) => (
  <div class="workbench">
    <StageWithPanels {...props} />
    <Transport />
    <ExhibitControls />
    <div class="row toolbar">
      <CompareButton />
      <PanelButtons />
      {tools}
      <DialogButtons />
      {compare.value && <Lazy load={loadDifference} />}
      <History />
    </div>
  </div>
);
