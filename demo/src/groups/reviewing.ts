// The review of duplicates: what it shows, and its transitions.
import type { GroupResult } from 'convex-kernelized-sorting';
import { group, pairs as neighbouring } from 'd3-array';
import { counted } from '../format.ts';
import { untilChanged } from '../memo.ts';
import type { Collection } from '../problem.ts';
import { SURE } from '../results/entries.ts';
import { type Listing, SORTS, searchIn } from '../results/listing.ts';
import { sameDecisions } from '../review/decisions.ts';
import { canUndo, stepBack, withStep } from '../workspace/history.ts';
import type { Inputs, Project, Transition } from '../workspace/project.ts';
import { collectionOf } from '../workspace/views.ts';
import { type Cluster, consistent, type GroupDecisions, type ItemPair, listClusters, partition } from './clusters.ts';

/** Groups, and the decisions that they were made with. */
export interface Grouping {
  result: GroupResult;
  decisions: GroupDecisions;
  seconds: number;
}

export interface GroupReview {
  collection: Collection;
  grouping: Grouping;
  decisions: GroupDecisions;
  clusters: Cluster[];
  /** After the search, the filter and the sort. */
  listed: Cluster[];
  /** Absent while nothing is listed. */
  selected?: Cluster;
}

export const isGroup = ({ items }: Cluster) => items.length > 1;

const isSure = (cluster: Cluster) =>
  isGroup(cluster) && (cluster.status === 'confirmed' || (cluster.confidence ?? 0) >= SURE);

/** From this chance of a duplicate up, a lone item is worth a look. */
const NEAR = 0.1;

export const isNearMiss = ({ status, nearest = 0 }: Cluster) => status === 'open' && nearest >= NEAR;

export const GROUP_FILTERS: Partial<Record<Listing['filter'], (cluster: Cluster) => boolean>> = {
  All: () => true,
  Doubtful: (cluster) => isGroup(cluster) && !isSure(cluster),
  Sure: isSure,
  Unmatched: (cluster) => !isGroup(cluster),
  Decided: ({ status }) => status !== 'open',
};

/** Parting a group forbids each pair of its members. A larger one is taken apart an item at a time. */
const MOST_PARTED = 200;

const fitted = untilChanged(consistent);
const clustersOf = untilChanged(listClusters);
const listedOf = untilChanged((clusters: Cluster[], collection: Collection, { query, filter, sort }: Listing) => {
  const found = searchIn(collection, query);
  const listed = clusters.filter((cluster) => GROUP_FILTERS[filter]?.(cluster) && cluster.items.some(found));
  return listed.sort((first, second) => Number(isGroup(second)) - Number(isGroup(first)) || SORTS[sort](first, second));
});

export function groupReviewOf({
  inputs,
  grouping,
  decisions: all,
  listing,
  selection,
}: Project): GroupReview | undefined {
  const collection = collectionOf(inputs.slots[0]);
  if (!collection || !grouping) return undefined;
  const decisions = fitted(all, collection.names.length);
  const clusters = clustersOf(grouping.result, collection.names.length, decisions, grouping.decisions);
  const listed = listedOf(clusters, collection, listing);
  const selected = selection && listed.length > 0 ? clusterHolding(clusters, selection.index) : listed[0];
  return { collection, grouping, decisions, clusters, listed, selected };
}

export const clusterHolding = (clusters: Cluster[], item: number) =>
  clusters.find(({ items }) => items.includes(item)) as Cluster;

/** A result for other inputs than the present ones is dropped. A first one is reviewed from its doubtful groups. */
export const grouped =
  (inputs: Inputs, grouping: Grouping): Transition =>
  (project) => {
    if (inputs !== project.inputs) return project;
    const listing: Listing = project.grouping ? project.listing : { ...project.listing, query: '', filter: 'Doubtful' };
    const next = { ...project, grouping, listing, selection: project.grouping && project.selection };
    const isEmpty = listing.filter === 'Doubtful' && groupReviewOf(next)?.listed.length === 0;
    return isEmpty ? { ...next, listing: { ...listing, filter: 'All' } } : next;
  };

/** A transition that does nothing while no line is selected. */
const onSelected =
  (change: (project: Project, review: GroupReview, selected: Cluster) => Project): Transition =>
  (project) => {
    const review = groupReviewOf(project);
    return review?.selected ? change(project, review, review.selected) : project;
  };

const selectionOf = ({ items: [index = 0] }: Cluster) => ({ side: 'a' as const, index });

export const selectCluster =
  (cluster: Cluster | undefined): Transition =>
  (project) =>
    cluster ? { ...project, selection: selectionOf(cluster) } : project;

export const moveInList = (lines: number) =>
  onSelected((project, { listed }, selected) =>
    selectCluster(listed[Math.max(0, Math.min(listed.length - 1, listed.indexOf(selected) + lines))])(project),
  );

const chain = (items: number[]): ItemPair[] => neighbouring(items);

/** The decisions, less those between items of one of these lists. */
function withdraw({ known, forbidden }: GroupDecisions, lists: number[][]): GroupDecisions {
  const listOf = new Map(lists.flatMap((items) => items.map((item) => [item, items])));
  const stays = ([a, b]: ItemPair) => !listOf.has(a) || listOf.get(a) !== listOf.get(b);
  return { known: known.filter(stays), forbidden: forbidden.filter(stays) };
}

function unite(decisions: GroupDecisions, lists: number[][]): GroupDecisions {
  const { known, forbidden } = withdraw(decisions, lists);
  return { known: [...known, ...lists.flatMap(chain)], forbidden };
}

function record(project: Project, selected: Cluster | undefined, decisions: GroupDecisions, notice?: string): Project {
  if (sameDecisions(decisions, project.decisions)) return project;
  const selection = selected && selectionOf(selected);
  return withStep(
    { ...project, decisions, selection },
    { before: { decisions: project.decisions, selection }, notice },
  );
}

/** Goes on to the next open group, from the top if need be. */
function onward(project: Project, { listed }: GroupReview, selected: Cluster): Project {
  const isOpen = (cluster: Cluster) => cluster.status === 'open' && isGroup(cluster) && cluster !== selected;
  return selectCluster(listed.slice(listed.indexOf(selected) + 1).find(isOpen) ?? listed.find(isOpen))(project);
}

export const confirmGroup = onSelected((project, review, selected) =>
  isGroup(selected)
    ? onward(record(project, selected, unite(review.decisions, [selected.items])), review, selected)
    : project,
);

export const canPart = (cluster: Cluster) => isGroup(cluster) && cluster.items.length <= MOST_PARTED;

export const partGroup = onSelected((project, review, selected) => {
  if (!canPart(selected)) return project;
  const { items } = selected;
  const { known, forbidden } = withdraw(review.decisions, [items]);
  const everyPair = items.flatMap((a, at) => items.slice(at + 1).map((b): ItemPair => [a, b]));
  return onward(record(project, selected, { known, forbidden: [...forbidden, ...everyPair] }), review, selected);
});

export const takeOut = (item: number) =>
  onSelected((project, { decisions, collection }, selected) => {
    const rest = selected.items.filter((other) => other !== item);
    // The others may have been confirmed by way of this one.
    const { rootOf } = partition(collection.names.length, decisions.known);
    const { known, forbidden } = unite(withdraw(decisions, [selected.items]), [...group(rest, rootOf).values()]);
    const apart = rest.map((other): ItemPair => [other, item]);
    return record(project, { ...selected, items: rest }, { known, forbidden: [...forbidden, ...apart] });
  });

export const mergeWith = (item: number) =>
  onSelected((project, { decisions, clusters }, selected) =>
    record(
      project,
      selected,
      unite(decisions, [[...new Set([...selected.items, ...clusterHolding(clusters, item).items])]]),
    ),
  );

/** Withdraws every decision on the selected items. */
export const reopenGroup = onSelected((project, { decisions: { known, forbidden } }, selected) => {
  const items = new Set(selected.items);
  const stays = ([a, b]: ItemPair) => !items.has(a) && !items.has(b);
  return record(project, selected, { known: known.filter(stays), forbidden: forbidden.filter(stays) });
});

export const acceptableGroups = ({ clusters }: GroupReview) =>
  clusters.filter((cluster) => cluster.status === 'open' && isSure(cluster));

export const acceptSureGroups: Transition = (project) => {
  const review = groupReviewOf(project);
  if (!review) return project;
  const lists = acceptableGroups(review).map(({ items }) => items);
  return record(
    project,
    review.selected,
    unite(review.decisions, lists),
    `Accepted ${counted(lists.length, 'sure group')}.`,
  );
};

/** Lifts a search or a filter that would hide what was undone. */
export const undoInGroups: Transition = (project) => {
  if (!canUndo(project)) return project;
  const undone = stepBack(project);
  const { listed = [], selected } = groupReviewOf(undone) ?? {};
  return selected && listed.includes(selected)
    ? undone
    : { ...undone, listing: { ...undone.listing, query: '', filter: 'All' } };
};
