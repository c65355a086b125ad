import { type ReactNode, useEffect, useRef } from 'react';
import { dropLinkCode, place } from '../data/address';
import { showTop } from '../data/scroll';
import { useStore } from '../data/store';
import { Boundary } from './boundary';

interface Props {
  title?: string;
  /** Whether a fight waits for the reader, which the browser's tab then says. */
  awaited?: boolean;
  /** When it changes, the reader has come to another page, and starts at its top. */
  page?: string;
  /** In the header, after the title. */
  bar?: ReactNode;
  /** Between the header and the page. */
  above?: ReactNode;
  /** Beside the page, where there is room. */
  rail?: ReactNode;
  /** Fixed to the foot of the screen. */
  foot?: ReactNode;
  narrow?: boolean;
  children: ReactNode;
}

export function Frame({
  title = 'Bamf table',
  awaited,
  page,
  bar,
  above,
  rail,
  foot,
  narrow = false,
  children,
}: Props) {
  const main = useRef<HTMLElement>(null);
  const where = useStore(place);
  useEffect(() => {
    document.title = awaited ? `Your turn · ${title}` : title;
  }, [title, awaited]);
  useEffect(() => {
    main.current?.focus({ preventScroll: true });
    showTop();
  }, [page]);
  // The link that led here may have gone with what it was part of.
  useEffect(() => {
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [where]);
  return (
    <>
      <header className="bar">
        <a className="brand" href="#" title="Your campaigns" onClick={dropLinkCode}>
          <img src="table/icon.svg" alt="" />
          <span>{title}</span>
        </a>
        {bar}
      </header>
      <div className={narrow ? 'page narrow' : 'page'}>
        <div className="column">
          {above}
          <main ref={main} tabIndex={-1}>
            <Boundary key={page}>{children}</Boundary>
          </main>
        </div>
        {rail}
      </div>
      {foot}
    </>
  );
}
