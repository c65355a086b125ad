const PATHS = {
  people: 'M12 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c0-4 3-7 8-7s8 3 8 7',
  swords: 'M4 3l12 12M20 3 8 15m5 3 6-6M5 12l6 6m5-3 5 5M8 15l-5 5',
  die: 'M12 2l9 5v10l-9 5-9-5V7zM12 7l5 9H7zM12 2v5m9 10-4-1M3 17l4-1',
  book: 'M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14',
  page: 'M5 3h10l4 4v14H5zM9 11h6m-6 4h6',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14m6-12v14',
  flag: 'M5 21V4h14l-3 4.5L19 13H5',
  more: 'M4 7h16M4 12h16M4 17h16',
  prompt: 'M5 7l5 5-5 5m8 0h6',
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
