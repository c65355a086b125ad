import { useEffect, useRef } from 'react';
import { place } from '../data/address';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { useStore } from '../data/store';
import { StoryQueryDocument } from '../generated/documents';
import { Heading } from '../parts/card';
import { earlier, later, newest, Pager, stretchOf } from '../parts/pager';
import { Unread } from '../parts/refusal';
import { Composer } from './composer';
import { Digest } from './digest';
import { Post } from './post';

export function Story() {
  const { client, campaign, campaignId, news } = useSeat();
  const here = useStore(place);
  const { before, after } = here;
  const reading = useQuery(
    async (options) =>
      (await client.request(StoryQueryDocument, { campaignId, ...stretchOf({ before, after }, 20) }, options)).campaign,
    [client, campaignId, before, after],
    news,
  );
  const story = reading.value;
  const people = story?.members.filter(({ user }) => user) ?? [];
  const writes = campaign.viewerRole !== 'SPECTATOR' && !campaign.archived;

  // The story opens where it has got to.
  const posts = useRef<HTMLDivElement>(null);
  const atEnd = Boolean(story) && !newest(here);
  useEffect(() => {
    if (atEnd) posts.current?.lastElementChild?.scrollIntoView({ block: 'nearest' });
  }, [atEnd]);

  return (
    <div className="reading">
      <Heading title="Story" about="Play in writing, in your own time.">
        <Pager to={newest(here)}>Newest</Pager>
        <Digest people={people} />
      </Heading>
      {story ? (
        <>
          <Pager to={earlier(story.posts.pageInfo)}>Earlier posts</Pager>
          {story.posts.nodes.length === 0 && (
            <p className="empty">Nothing has been posted{writes ? '. Set the scene below.' : ' yet.'}</p>
          )}
          <div ref={posts} className="posts" role="log" aria-label="Posts">
            {story.posts.nodes.map((post) => (
              <Post key={post.id} post={post} />
            ))}
          </div>
          <Pager to={later(story.posts.pageInfo)}>Later posts</Pager>
          {writes && <Composer people={people} />}
        </>
      ) : (
        <Unread reading={reading} />
      )}
    </div>
  );
}
