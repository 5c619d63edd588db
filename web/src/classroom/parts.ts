export { Handout } from './handout/Handout.tsx';
export { Presenter } from './present/Presenter.tsx';
export { AddDialog } from './teach/AddDialog.tsx';
export { Teach } from './teach/Teach.tsx';
