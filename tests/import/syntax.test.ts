import { expect, test } from "vitest";
import { expectLine, LINE, read, refusal } from "./reading.ts";

test.each([
  "{'hall': ('stage', 'office'), 'stage': {'hall'}, 'office': None}  # all of it",
  "  rooms = dict(hall=['stage', 'office'])",
  `"""A game."""\nimport sys\nOPPOSITE = {'north': 'south', 'south': 'north'}\nVERBS = ['go', 'look']\n\ndef main():\n    rooms = {\n        'Hall': {'North': 'Stage', 'South': 'Office', 'item': None},\n        'Stage': {'South': 'Hall', 'text': f"Hi {name}"},\n        'Office': {'North': 'Hall', 'text': 'Two ' "parts"},\n    }\n    while True:\n        print(rooms)\n`,
  "class R(Enum):\n    HALL = 1\n    STAGE = auto()\n    OFFICE = 3\nclass Game:\n    def __init__(self):\n        self.graph = {R.HALL: [R.STAGE, R.OFFICE], R.STAGE: []}",
  "A, B = 1, 2\nHALL = 'hall'\nMAP = {HALL: ['st\\x61ge', u'office']}",
  "a = {'name': 'Stage', 'exits': {'s': 'B'}}\nb = {'name': 'Hall', 'exits': {'n': 'A', 's': 'C'}}\nc = {'name': 'Office', 'exits': {'n': 'B'}}\nrooms = {'A': a, 'B': b, 'C': c}",
  "rooms = {'a': Room('Stage', 'Dark.', {'s': 'b'}, ['rope']), 'b': Room('Hall', 'Long.', exits={'n': 'a', 's': 'c'}), 'c': Room(name='Office', north='b')}",
  "nodes = ['stage', 'hall', 'office']\nedges = [('stage', 'hall'), ('hall', 'office')]",
  "import networkx as nx\nedges = [('stage', 'hall', 1), ('hall', 'office', 1)]\nG = nx.Graph(edges)",
  "{hall: ['stage', `office`,], /* none */ stage: []};",
  "// rooms\nmodule.exports = { hall: ['stage', 'office'] }",
  "import x from 'y';\nexport default { hall: new Set(['stage', 'office']) };",
  "type Id = string;\nexport const ROOMS: Record<Id, Id[]> = Object.freeze({ hall: ['stage', 'office'] as Id[] } as const);",
  "const R = { HALL: 'hall', STAGE: 'stage' };\nconst next = { [R.HALL]: [R.STAGE, 'office'], [R.STAGE]: [] };\nmodule.exports = next;",
  "const graph = new Map<string, string[]>([['hall', ['stage', 'office']]]);",
  "let power = 100;\nconst ui = { door: document.getElementById('door') };\nconst cams = { '1A': { name: 'Stage', next: ['1B'], draw() {} }, '1B': { name: 'Hall', next: ['2'], on: () => 1 }, 2: { name: 'Office' } };\nfunction tick() { return { power }; }",
  'strict graph G { /* a */ stage -- hall // b\n hall -- /* c */ office [color="#fff"]; };',
  'digraph { edge [dir=both]; a [label="Stage"]; b [label=<<b>Hall</b>>]; b:n -> { a office } }',
  '# a comment\ndigraph "my map"\n{ subgraph cluster_0 { label=x; stage -> hall -> stage } office -> hall [dir=none]; stage -> office [style=invis] }',
  "graph\n{ stage -- hall -- office }",
  'flowchart LR\n  %% a note\n  a([Stage]) <--> b{{Hall}} === c[("Office")]:::safe\n  classDef safe fill:#0f0;\n  a ~~~ c',
  "graph TD; hall---stage & office;",
  '---\ntitle: Mine\n---\n%%{init: {\'theme\': \'dark\'}}%%\nflowchart TB\n subgraph West [West wing]\n direction LR\n a((Stage))\n end\n a -- a long way --- b>Hall]\n b -.-|"vent"| c@{ shape: rect, label: "Office" }\n style a fill:#f9f\n click a "https://example.com"',
  "stage --- hall\nhall --- office",
  'From;To;Notes\r\nstage;hall;"dark; cold"\r\n;;\r\nhall;office;\r\n',
  "sep=;\nMy building;;\n\n;Room A;Room B\n;stage;hall\n;hall;office",
  "Id\tSource\tTarget\tType\n0\tstage\thall\tUndirected\n1\thall\toffice\tUndirected",
  'stage, "hall"\n"hall" , office',
  "Room,Connected Room\nhall,stage\nhall,office",
  "edges = [Edge('stage', 'hall'), Edge('hall', 'office')]",
  "stage,,hall\nhall,,office",
  "# links\nstage hall\nhall   office",
  "id,name,north,south\n1,Stage,,2\n2,Hall,1,3\n3,Office,2,",
  'room,neighbors\nstage,hall\nhall,"stage, office"\noffice,hall',
  "room,neighbors\nstage,hall\nhall,stage,office\noffice,hall",
  "room,direction,destination\nstage,s,hall\nhall,n,stage\nhall,s,office\noffice,n,hall",
  "hall,stage,office\nstage,hall\noffice,hall",
  ",stage,hall,office\nstage,0,1,0\nhall,1,0,1\noffice,0,1,0",
  "# Rooms\n\n| From | To |\n| --- | :-: |\n| stage | hall |\n| hall | office |",
  'Sure! ```json\n{"hall": ["stage", "office"]}```',
  "~~~mermaid\ngraph TD\nstage --- hall --- office\n",
])("%j is read", expectLine);

test.each([
  "digraph { stage -> hall -> office -> hall }",
  "digraph { hall -> stage [dir=back]; hall -> office [dir=both] }",
  "graph LR\nstage-->hall\nhall -->|in| office\noffice -. out .-> hall",
  "source,target,type\nstage,hall,Directed\nhall,office,Undirected",
  "from,to,one way\nstage,hall,yes\nhall,office,",
])("the lone arrow in %j is one-way", async (text) => {
  expect((await read(text)).links).toEqual(["hall-office", "stage>hall"]);
});

test.each([
  'digraph { office -> hall [label="north"]; hall -> office }',
  "graph TD\noffice -- north --> hall --> office",
  "from,to,direction\noffice,hall,N",
])("the direction in %j places the rooms", async (text) => {
  expect((await read(text)).map.rooms.map(({ at }) => at.join())).toEqual(["0,5", "0,0"]);
});

test.each([
  "graph { a -- office [weight=3] }",
  'source;target;weight\na;office;"3,0"',
  "a,office,3\noffice,b,1",
  "g = {'a': [('office', 3)]}",
])("the weight in %j is kept", async (text) => {
  expect((await read(text)).map.links[0].cost).toBe(3);
});

test("names keep their letters, and lose their markup", async () => {
  const mermaid =
    'graph TD\nKüche --- b["Chef\'s <br/>#quot;den#quot; (old)"] --- 厨房 --- west-hall';
  const names = async (text: string) => (await read(text)).map.rooms.map(({ name }) => name);
  expect(await names(mermaid)).toEqual(["Küche", 'Chef\'s "den" (old)', "厨房", "West Hall"]);
  expect(await names('graph { 1A [label="Show\\nStage"]; 1A -- "a // b" }')).toEqual([
    "Show Stage",
    "A // B",
  ]);
});

test("rooms may be named by tuples", async () => {
  const { links } = await read("{(0, 0): [(0, 1)], (0, 1): [(0, 0), (1, 1)], (1, 1): []}");
  expect(links).toEqual(["0,0-0,1", "0,1-1,1"]);
});

test("rooms that differ only in letter case get a warning", async () => {
  expect((await read("graph { Hall -- office -- hall }")).warnings).toEqual(["look-alike-rooms"]);
});

test.each(["1,2\n2,3", "a,b\nb,c", "start,end\nend,office", "u,v,weight\n1,2,1\n2,3,1"])(
  "no link of %j is taken for a header",
  async (text) => expect((await read(text)).links).toHaveLength(2),
);

test("code is never run", async () => {
  await expectLine("globalThis.wasRun = true;\nconst rooms = { hall: ['stage', 'office'] };");
  expect("wasRun" in globalThis).toBe(false);
});

test.each([
  ["computed", "g = {'hall': ['stage', 'office']}\ng['attic'] = ['hall']"],
  ["computed", "const g = { hall: ['stage', 'office'] };\ng.hall.push('attic');"],
  ["respelled-room", "from,to\nstage,hall\nHall,office"],
  ["unknown-header", "Raum,Nachbar\nstage,hall\nhall,office"],
])("it warns (%s) of %j", async (code, text) => {
  expect(await read(text)).toMatchObject({ links: LINE, warnings: [code] });
});

test.each([
  ['{"a": ["b"],\n"b": ["c" "d"]}', "2: A comma is missing"],
  ["g = {\n'a': ['b']\n'b': ['c']}", "3: "],
  ["const g = {\na: ['b'],\nb: ['c'\n};", '4: "};" cannot stand here in JavaScript'],
  ["g = {'a': ['b'\n'c'], 'b': []}", "1: A room's id belongs here"],
  ["g = {'a': ['b'],\n**more}", "2: This part of the graph is worked out by code"],
  ["const g = { a: ['b',\n...more] }", "2: This part of the graph is worked out by code"],
  [
    "edges = [('a', 'b'),\n*more]\nnodes = ['a', 'b']",
    "2: This part of the graph is worked out by code",
  ],
  ["g = {'a': {'n': 'b'},\n'b': {'s': pick()}}", "2: A room's id belongs here"],
  ["g = {'a': {'exits': ['b']},\n'b': make()}", "2: "],
  ["g = {'a': ['b']} | more", "1: No table of rooms"],
  ["G = nx.Graph()\nG.add_edge('a', 'b')", "1: No table of rooms"],
  ["graph {\na -- b\nb -> c }", '3: In DOT, a "graph" links with --'],
  ["graph {\na -- b", "2: The DOT graph ends too soon"],
  ["digraph { a -> b, c }", '1: "," cannot stand here in DOT. Put several rooms in braces'],
  ["digraph { a -> subgraph s { b c } }", "1: A link to a whole subgraph"],
  ["graph TD\na --> b\nb -> c", '3: Mermaid has a link such as --> or --- here, not "-> c"'],
  ["graph TD\nBoiler Room --> b", "2: Mermaid has a link"],
  ["graph TD\na[Hall --> b", "2: Mermaid has a link"],
  ["graph TD\nsubgraph wing\nb\nend\na --> wing", "5: This link joins a whole subgraph"],
  ["sequenceDiagram\na->>b: hi", "1: This is a diagram, but no flowchart"],
  ["source,target\na,b\nc\n", '3: This row has "c", but a link needs two rooms'],
  ["source,target\na,b\nHall, West,b", "3: This row has 3 cells"],
  ['source,target\na,"b\nb,c', "2: A room's name runs over several lines"],
  ["Mail Room\nCoal Store\nLift Lobby\nLift Lobby\nNight Office", "1: This is no graph"],
  [
    "r = {'a': Room('A', 'Dark.'), 'b': Room('B', 'Dim.')}\nr['a'].north = r['b']",
    '2: "r" is filled in by code',
  ],
  ["a -> b\nb -> c", "1: This is no graph"],
  ["name,age\nAnn,31\nBob,42", "1: This is no graph"],
  ["hall: stage, office\nstage: hall, office", "1: This is no graph"],
  ["Dear all, hello.\nSee you soon, bye.", "1: This is no graph"],
  ["0,1,0\n1,0,1\n0,1,0\n1,1,1", "1: This is no graph"],
  ['<?xml version="1.0"?><graphml/>', "1: This is XML"],
  [" \n", "1: The file is empty"],
  ["```\ngraph { a -- b }\n```\n```\ngraph { c -- d }\n```", "4: The file holds 2 graphs"],
  ["Look:\n\n```dot\ngraph {\na -- }\n```", "5: "],
])("%j is refused: %s", async (text, start) => {
  expect((await refusal(text)).slice(0, start.length)).toBe(start);
});
