// Follow the page's advice for every listed answer. The benchmark of the page uses this too.
async ([opener, hard]) => {
    const search = Advice.using(newSearcher());
    const tally = { total: 0, lost: 0, slowest: 0 };
    async function follow(rows, word, words) {
        tally.total += words.length;
        tally.lost += words.includes(word) && rows.length >= Tree.cap;
        for (const [pattern, group] of Tree.split(word, words)) {
            const later = [...rows, { word, colours: Rules.toColours(pattern, Tree.length) }];
            const start = performance.now();
            const next = group.length > 1 ? (await search.best(Advice.position(later, hard))).guess : group[0];
            tally.slowest = Math.max(tally.slowest, (performance.now() - start) / 1000);
            await follow(later, next, group);
        }
    }
    await follow([], Tree.find(opener), Tree.words.filter((word) => word.listed));
    return tally;
}
