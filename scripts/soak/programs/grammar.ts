/*
 * The forms of each type, one a line. The first of each is the simplest, and is what a failure is shrunk to.
 *   @num         a hole for a form of that type
 *   @num{x -y}   the same, with x in scope and y out of it
 *   $x           a name that has to be in scope. One in capitals only marks a place, and prints as nothing.
 * No form meets a difference that docs/typescript.md lists: texts are ASCII, numbers stay small, no look-up misses
 * unless its type says so, nothing is divided by a zero, and keys are sorted before they are printed.
 */

const VALUES = {
  small: `1
    0
    2
    3
    -1
    (@num & 3)`,
  num: `1
    @small
    @live
    @live
    7
    2.5
    (@num + @num)
    (@live + @live)
    (@live - @num)
    (@num * @small)
    ((@num % 9) * (@num % 9))
    (@num / 4)
    (@live % @num)
    ((@small as number) ** 2)
    (@num @bitwise @num)
    (- @num)
    (~@num)
    (@live || @num)
    (@live && @num)
    (@maybe ?? @num)
    (@bool ? @num : @num)
    (note(@num), @num)
    Math.max(@num, @num)
    Math.min(@num, @num, @num)
    Math.max(0, ...@nums)
    Math.min(...@nums, @num, ...@nums)
    Math.floor(@num)
    Math.round(@num)
    Math.abs(@num)
    Number(@bool)
    [@num, @num][@num & 1]
    ((): number => { @body })()
    ((x: number, y = @num{x -y}): number => @num{x y})(@num, @maybe)
    sum(@num, ...@nums, @num)
    tip(...list)
    tip(@num, ...@nums)
    blend(@num, @num)
    purse.worth_
    purse.fee_(@num)
    patched({ hp_: @num }).mp_
    [@num, ...@nums].reduce((y, x, i) => @num{x y i} % 99)
    mix(@num)
    mix(@num, @maybe, @num)
    first(@nums, @num)
    pay({ cost_: @num, tip_: @maybe })
    pay(@bool ? { cost_: @num } : { tip_: @num, cost_: @num })
    (byPlace[@small] ?? @num)
    sizeOf(@nums)
    sizeOf(@str)
    (Suit.High as number)
    Cube.made_
    @fn(@num)
    @fn.call(undefined, @num)
    @point.u_
    ({ ...pose, p_: @num }).q_
    ({ r_: @num, ...pose }).p_
    (@num % ($i + 4))
    @nums.length
    @nums.indexOf(@num)
    @nums.lastIndexOf(@num)
    [...@nums].findIndex((x, i) => @bool{x i})
    @nums.reduce((y, x) => @num{x y} % 99, @num)
    @nums.reduce((y, x, i) => y + @num{x i -y} % 99, 0)
    queue.reduce((y, x) => y + @num{x -y} % 9, 0)
    @nums.filter((x) => @bool{x}).length
    @nums.map((x) => @num{x}).reduce((y, x) => (y + @num{x -y}) % 99, @num)
    Math.floor(@num / 2)
    (marks.get(@num) ?? @num)
    @nums.reduceRight((y, x) => { @body{x y} }, @num)
    @str.length
    @str.indexOf(@str)
    (@str.charCodeAt(@small) || 0)
    (parseInt(@str.slice(0, 4)) || 0)
    @strs.length
    new Set(@nums).size`,
  /** A number whose value TypeScript does not take for known. */
  live: `a
    b
    $x
    $x
    $y
    $i
    $p.u_
    @place
    @place
    bump()
    bump()
    note<number>(@num)
    (@place = @num)
    (@place @update @num)
    (@place++)
    (--@place)
    (slot ??= @num)
    total
    spend(@num)
    risky(@num)$TRY
    act(@num)
    purse.add_(@num)
    tool.use_(@num)
    (tool = new Saw(@num)).use_(@num)
    lens.act_(@num)
    shape.grow_(@num)
    @shaped.grow_(@num)
    (shape = @shaped).side_
    (shape.grow_ = @fn, @num)
    (act = (x: number) => x + @small{-x}, @num)
    (list = [@num, @num]).length
    (spot = @point).v_
    (list.length < 6 ? list.push(@num) : 0)
    (queue.length < 6 ? queue.unshift(@num) : 0)
    (word = @str.slice(0, 9)).length
    ledger.set(@key, @num).size
    scores.size
    seen.add(@num).size`,
  place: `a
    b
    list[0]
    list[@num & 1]
    grid[@num & 1][@num & 1]
    spot.u_
    home.v_
    pose.q_
    crew[@num & 1].mp_
    @point.v_
    points[@num & 1].u_
    tally.k
    byPlace[1]
    gauge.level_
    gauge.level_
    gauge["level_"]
    gauge[note("level_" as const)]
    lens.items_[@num & 1]
    shape.side_`,
  update: `+=
    -=
    %=
    |=
    ^=
    ||=
    &&=`,
  bitwise: `&
    |
    ^
    >>
    % 8 << 7 &`,
  maybe: `list.at(9)
    slot
    (@bool ? @num : undefined)
    @nums.at(@small)
    [...@nums].find((x) => @bool{x})
    @nums.slice().findLast((x, i) => @bool{x i})
    @nums.filter((x) => @bool{x}).at(0)
    queue.pop()
    queue.shift()
    ledger.get(@key)
    scores.get(@str)
    ranks.get(@num)?.length
    (@bool ? @point : undefined)?.u_
    (@bool ? shape : undefined)?.grow_(@num)
    (@bool ? gauge : undefined)?.level_
    (@bool ? @fn : undefined)?.(@num)
    (@bool ? @nums : undefined)?.map((x) => @num{x}).length
    @point.tag_?.length`,
  bool: `(a > 0)
    flag
    (flag = @bool)
    (@num < @num)
    (@live >= @live)
    ((@num as number) === @num)
    (@live % 2 !== 0)
    ((@str as string) === @str)
    (@str < @str)
    (@maybe === undefined)
    (!@live)
    (!@bool)
    (@bool && @bool)
    (@bool || @bool)
    (typeof @key === "number")
    Number.isInteger(@num)
    Array.isArray(@key)
    @nums.includes(@num)
    @nums.some((x) => @bool{x})
    @nums.every((x, i) => @num{x i})
    queue.some((x) => @bool{x})
    @str.includes(@str)
    @str.startsWith(@str)
    @str.endsWith(@str)
    (\`k\${@str}\` in tally)
    ("tag_" in @point)
    (@shaped instanceof Square)
    (new Saw(@num) instanceof Saw)
    ledger.has(@key)
    ledger.delete(@key)
    scores.delete(@str)
    seen.has(@num)
    marks.has(@num)
    seen.delete(@num)
    bag.add(@key).has(@key)`,
  str: `"k"
    ""
    "a b"
    "1"
    "%a.-"
    word
    $w
    $w
    \`\${@num}:\${@str}\`
    \`\${@live}\${@nums}\${@maybe}\${@bool}\`
    (@str + @num)
    (@live + @str + @live)
    (@bool ? @str : @str)
    (note<string>(@str) || @str)
    String(@key)
    (@num).toString()
    (@num).toFixed(1)
    (@live as any).toString()
    (typeof @key)
    JSON.stringify(@nums)
    @nums.join(@str)
    @strs.join()
    @str.slice(@small, @num)
    @str.substring(@num, @small)
    @str.charAt(@small)
    @str.charAt(@num)
    (@str[@num] ?? "none")
    String.fromCharCode(65 + (@num & 7))
    (@str.at(@small) ?? "none")
    @str.toUpperCase()
    @str.trim()
    @str.padStart(@small + 3, @str)
    @str.repeat(@num & 1)
    @str.replace(@str, @str)
    @str.replaceAll("a", (w) => @str{w})
    @str.concat(@str, @str)
    (ranks.get(@num) ?? @str)
    (@point.tag_ ?? @str)`,
  key: `(1 as unknown)
    (@num as unknown)
    (@str as unknown)
    (@bool as unknown)
    (@maybe as unknown)
    (NaN as unknown)
    (4 / 2 as unknown)
    (token as unknown)
    (list as unknown)`,
  fn: `((x: number) => x)
    ((x: number): number => @num{x})
    (function (x: number): number { @body{x} })
    Math.abs`,
  point: `({ u_: 1, v_: 2 } as Point)
    spot
    home
    $p
    ({ u_: @num, v_: @num } as Point)
    ({ ...@point, u_: @num } as Point)
    ({ tag_: @str, u_: @num, ...(@bool ? { v_: @num } : { u_: 0, v_: 0 }) } as Point)
    ({ ["u_"]: @num, tag_: @bool ? @str : undefined, v_: @num } as Point)
    (@bool ? @point : @point)
    (points.find((p) => @bool{p}) ?? @point)`,
  shaped: `({ side_: 1, grow_: (by: number) => by } as Shape)
    (new Square() as Shape)
    shape
    new Cube()
    ({ side_: @num, grow_: @fn } as Shape)`,
};

const LISTS = {
  nums: `[1, 2]
    list
    list
    queue.slice()
    lens.items_
    [@num, @num, @num]
    [@live, ...@nums, @live]
    [...@nums, ...@nums].slice(0, 6)
    @nums.map((x) => @num{x})
    @nums.map((x, i) => @num{x i})
    @nums.map((x) => { @body{x} })
    @nums.map(@fn)
    @nums.filter((x) => @bool{x})
    @nums.filter((x, i) => @num{x i})
    @nums.filter((x) => @bool{x}).map((x, i) => @num{x i})
    @nums.filter((x) => x > 0).filter((x, i) => x > i).map((x, i) => @num{x i})
    @nums.map((x) => @num{x}).filter((x, i, all) => all.length > i + 1 && @bool{x i})
    @nums.map((x) => @maybe{x}).filter((x) => x !== undefined)
    @nums.flatMap((x) => (@bool{x} ? [x, @num{x}] : [])).slice(0, 6)
    queue.filter((x) => @bool{x})
    queue.splice(@small, @small)
    @nums.slice(@small, @num)
    @nums.concat(@num, @nums).slice(-6)
    @nums.reverse()
    @nums.toReversed()
    @nums.sort((x, y) => (x || 0) - (y || 0))
    @nums.toSorted((x, y) => (y & 1) - (x & 1))
    [...@nums].sort()
    @nums.toSpliced(@small, 1, @num)
    @nums.fill(@num, @small)
    Array.from(@nums, (x, i) => @num{x i})
    Array.from({ length: @num & 3 }, (_, i) => @num{i})
    new Array<number>(@num & 3).fill(@num)
    Array.from({ 0: @num, 1: @num, length: 2 } as ArrayLike<number>)
    @nums.map((x) => { if (@bool{x}) return @num{x}; return @num{x}; })
    @nums.filter((x) => x > @live{x}).map((x) => x + @live{x})
    [...@nums.keys()]
    [...new Set(@nums)]
    [...new Countdown(@num & 3)]
    Object.values({ ...@nums.slice(0, 6) } as Record<number, number>)
    grid.flat()
    grid[@num & 1]
    points.map((p) => @num{p})
    points.toSorted((p, q) => (p.u_ || 0) - (q.u_ || 0)).map(({ v_: x }) => @num{x})
    @strs.map((w) => @num{w})
    [...seen].slice(0, 6)
    Array.from(scores.values()).slice(0, 6)
    [...ledger.values()].slice(0, 6)
    [...ranks.keys()].slice(0, 6)`,
  strs: `["b", "a"]
    [@str, @str]
    @str.split(@str).slice(0, 4)
    [...@str].slice(0, 4)
    @nums.map((x) => @str{x})
    @nums.map(String)
    @strs.filter((w) => @bool{w})
    @strs.sort()
    Object.keys(tally).sort().slice(0, 4)
    Object.keys(@point).sort()
    [...scores.keys()].slice(0, 4)`,
};

const STATEMENTS = {
  /** The statements of a function that returns a number. */
  body: `return 1;
    @stmt{RETURN} return @num;
    const z = @num; @stmt{RETURN} return z + @num;`,
  stmt: `;
    console.log(@num, @num);
    console.log(@live, @live, @live);
    console.log(@str, @bool, @maybe);
    console.log(@nums);
    console.log(@nums, @strs);
    @stmt @stmt
    @stmt @stmt
    @place = @num;
    @place @update @num;
    @place++;
    void @live;
    void (@bool && @live);
    void @maybe;
    word += @num;
    slot = @maybe;
    tally[\`k\${@str}\`] = @num;
    delete tally[\`k-\${@small}\`];
    spot.tag_ = @bool ? @str : undefined;
    if (list.length < 6) list.push(@num);
    if (queue.length < 6) queue.push(@num, @num);
    if (later.length < 6) later.push(() => a + $x);
    if (later.length < 6) later.push(() => $i);
    { const sink: { push(n: number): unknown } = list; if (list.length < 6) sink.push(@num); }
    scores.set(@str, @num);
    scores.set($w, (scores.get($w) ?? 0) + @num);
    scores.set(word, (scores.get(word) || 1) + @live);
    ledger.set(a, (ledger.get(a) ?? 0) + @num);
    byPlace[@num & 7] = @num;
    for (const x of Object.values(byPlace)) { @stmt{x LOOP} }
    for (const [w, x] of Object.entries({ j: @num{-w -x}, k: 0 })) { tally[\`k\${w}\`] = x; @stmt{w x LOOP} }
    for (const w of Object.keys(tally).sort().slice(0, 3)) { tally[w] = @num{w} % 99; @stmt{w LOOP} }
    ranks.set(@num, @str);
    ledger.set(@key, @num);
    seen.add(@num);
    marks.set(@num, @num);
    marks.delete(@num);
    @nums.filter((x) => x > @live{x}).forEach((x) => { @stmt{x -LOOP -OUTER -RETURN} });
    if (@bool) seen.clear();
    [@place, @place] = [@num, @num];
    [@place = @num, @place = @num] = @nums;
    ({ u_: @place, v_: @place } = @point);
    ({ n: @place = @num } = { n: @maybe });
    { const x: number = @num{-x}; @stmt{x} }
    { let x: number = @num{-x}; @stmt{x} x += @num{x}; console.log(x); }
    { const w: string = @str{-w}; @stmt{w} }
    { const p: Point = @point{-p}; @stmt{p} }
    pose = { ...pose, p_: @num };
    pose = turned(@bool ? pose : { p_: @num, q_: @num });
    { const { p_: x, ...others } = pose; @stmt{x} console.log(Object.entries(others).sort()); }
    if (@bool) Object.assign(pose, { s_: @num });
    crew = crew.map((each) => ({ ...each, hp_: @num }));
    crew[@num & 1] = patched(@bool ? { hp_: @num } : {});
    crew[@num & 1] = patched(@bool ? broad : { hp_: @maybe });
    if (crew.length < 4) crew.push(@bool ? broad : { hp_: @num, mp_: 0 });
    { const camp = { crew }; const { crew: [one] } = camp; @stmt console.log(Object.keys({ ...one }).sort()); }
    { const camp = { all_: crew.filter(() => @bool) }; camp.all_.forEach((each) => Object.assign(each, { s_: 1 })); }
    grid[@num & 1] = [@num, @num];
    grid.reverse();
    { let text: string = @str; for (let i = 0; i < 200; i++) { if (i > 2) break; text += @str{i}; @stmt{i LOOP} text += @num{i}; } console.log(text); }
    [list[0], list[b & 1]] = [list[b & 1], list[0]];
    { const y: number = @num{-y} & 1; for (let i = 0; i < grid[y].length; i++) { b = (b + grid[y][i] + list.length) % 99; @stmt{i y LOOP} } }
    for (let i = 0; i < 3; i++) { b = (b + home.u_ + queue.length + grid[1][0]) % 99; @place = @live{i}; }
    for (let i = 0; i < 3; i++) { scores.set("k", (scores.get("a") ?? i) + 1); if (@bool{i}) scores.clear(); @stmt{i LOOP} }
    { const pile = [@num]; while (++fuel < 9) { console.log(pile.length, pile.pop(), pile[0]); if (@bool) pile.push(@num); @stmt{LOOP} } console.log(pile); }
    { const line = [@num]; while (++fuel < 9) { console.log(line.length, line.shift(), line.length); if (@bool) line.push(@num); @stmt{LOOP} } }
    { const [x, y] = halves(@num{-x -y}); @stmt{x y} }
    console.log(halves(@num));
    { const pile: number[] = []; for (let i = 0; i < 3; i++) { pile.push(pile.length + @num{i}); @stmt{i LOOP} } console.log(pile.length, pile); }
    { const kept = @nums; @stmt console.log(kept); }
    { const [x = @num{-x -y}, y = @num{x -y}, ...others] = @nums{-x -y}; console.log(others); @stmt{x y} }
    { const { u_: x, tag_: w = @str{x -w}, ...others } = @point{-x -w}; console.log(others.v_); @stmt{x w} }
    { const { level_: x } = gauge, y: number = @num{x -y}; @stmt{x y} }
    { console.log(inner(@num)); function inner(x: number): number { @body{x} } }
    { class Local { one_: number = @num; two_: number; constructor(x: number) { this.two_ = @num{x}; } } const made = new Local(@num); console.log(made.one_, made.two_); }
    if (@bool) { @stmt }
    if (@live) { @stmt } else if (@bool) { @stmt } else { @stmt }
    switch ((@num & 3) as number) { case @num: @stmt case @live: default: @stmt break; case 2: @stmt }
    switch (@live as number) { case 1: case @live: @stmt break; case @live: default: @stmt }
    switch (@str as string) { case "k": { @stmt break; } case @str: @stmt }
    for (let i = 0; i < 3; i++) { @stmt{i LOOP} }
    for (let i = 0; i < list.length; i++) { const x = list[i]; @stmt{x i LOOP} }
    for (let i = 0; i < gauge.level_ % 4; i++) { @stmt{i LOOP} }
    for (let i = @small{-i}; i < Math.min(@num{i}, 3); i += 1) { @stmt{i LOOP} }
    for (let i = 2, y = @num{-i -y}; i >= 0; i--, y += @num{i y} % 5) { @stmt{i y LOOP} }
    for (let size = 1; size < 3; size++) for (let i = 0; i <= 3; i += size) { @stmt{i LOOP} }
    { const least = Math.max(@num, -1); for (let i = 2; i > least; i--) { @stmt{i LOOP} } }
    for (let i = 0; i < 2; i++) for (const [w, x] of scores) { if (++fuel > 9) break; @stmt{w x i LOOP} }
    for (const x of @nums{-x}) { @stmt{x LOOP} }
    for (const x of queue) { @stmt{x LOOP} }
    for (const [i, x] of @nums{-x -i}.entries()) { @stmt{x i LOOP} }
    for (const w of @strs{-w}) { @stmt{w LOOP} }
    for (const p of points) { @stmt{p LOOP} }
    for (const x of new Countdown(2)) { @stmt{x LOOP} }
    for (@place of [@num, @num]) { @stmt{LOOP} }
    for (const w in { j: @num{-w}, k: 0 }) { @stmt{w LOOP} }
    for (const [w, x] of scores) { if (++fuel > 9) break; @stmt{w x LOOP} }
    for (const x of ledger.values()) { if (++fuel > 9) break; @stmt{x LOOP} }
    for (const x of seen) { if (++fuel > 9) break; @stmt{x LOOP} }
    while (++fuel < 6 && @bool) { @stmt{LOOP} }
    do { @stmt{LOOP} } while (@bool && ++fuel < 6);
    outer: for (const y of [1, 2]) { for (let i = 0; i < 2; i++) { @stmt{y i LOOP OUTER} } @stmt{y LOOP OUTER} }$!OUTER
    @nums.forEach((x, i) => { @stmt{x i -LOOP -OUTER -RETURN} });
    queue.forEach((x) => { if (@bool{x}) return; @stmt{x -LOOP -OUTER -RETURN} });
    scores.forEach((x, w) => { if (++fuel < 9) { @stmt{x w -LOOP -OUTER -RETURN} } });
    try { @stmt{TRY} @stmt{TRY} } catch (error) { console.log(error); @stmt }
    try { @stmt } finally { @stmt }
    try { @stmt{TRY} } catch { @stmt } finally { @stmt }
    if (@bool) break;$LOOP
    if (@bool) continue;$LOOP
    if (@bool) break outer;$OUTER
    if (@bool) continue outer;$OUTER
    if (@bool) return @num;$RETURN
    if (@bool) throw @num;$TRY
    if (@bool) throw new Error(@str);$TRY`,
};

export const GRAMMAR: Record<string, string[]> = Object.fromEntries(
  Object.entries({ ...VALUES, ...LISTS, ...STATEMENTS }).map(([type, forms]) => [type, forms.split(/\n\s*/)]),
);
