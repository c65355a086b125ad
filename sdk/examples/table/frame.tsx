import { type ReactNode, useEffect, useRef } from 'react';
import { hrefOf, place } from './data/address';
import { useStore } from './data/store';

interface Props {
  title?: string;
  tabs?: ReactNode;
  account?: ReactNode;
  /** Beside the page, where there is room. */
  rail?: ReactNode;
  narrow?: boolean;
  children: ReactNode;
}

export function Frame({ title = 'Bamf table', tabs, account, rail, narrow = false, children }: Props) {
  const main = useRef<HTMLElement>(null);
  const where = hrefOf(useStore(place));
  useEffect(() => {
    document.title = title;
  }, [title]);
  useEffect(() => {
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [where]);
  return (
    <>
      <header className="bar">
        <a className="brand" href="#" title="Your campaigns">
          <img src="table/icon.svg" alt="" />
          <span>{title}</span>
        </a>
        {tabs}
        {account}
      </header>
      <div className={narrow ? 'page narrow' : 'page'}>
        <main ref={main} tabIndex={-1}>
          {children}
        </main>
        {rail}
      </div>
    </>
  );
}
