export type { Destination, Hobby, SidebarContent, SidebarEntry, SidebarLink } from './navigation';
