// The parts that lie over the pages or beside them. They are fetched apart, so the pages need not wait.
export { ConfirmDialog } from './dialogs/ConfirmDialog';
export { PasswordDialog } from './dialogs/PasswordDialog';
export { ReaderDialog } from './dialogs/ReaderDialog';
export { SidePanel } from './panel/SidePanel';
export { LinkPreview } from './preview/LinkPreview';
export { MoreMenu } from './toolbar/MoreMenu';
