// Generated from ui/layouts by `npm run ui`. A node with no children is `true`.
export const LAYOUT_NAMES = {
  DefaultGroup: {
    CardHand: {
      Card1: { Cost: true, Name: true, Desc: true },
      Card2: { Cost: true, Name: true, Desc: true },
      Card3: { Cost: true, Name: true, Desc: true },
      Card4: { Cost: true, Name: true, Desc: true },
      Card5: { Cost: true, Name: true, Desc: true },
    },
  },
  Hand: true,
  Fight: {
    Ground: true,
    Board: {
      Slots: { Slot: true },
      Hero: {
        Glow: true,
        Body: true,
        Plate: true,
        Name: true,
        Health: { Fill: true, Value: true },
        Block: true,
        BlockValue: true,
        Statuses: {
          Status: { Icon: true, Count: true },
        },
        Forecast: { Face: true, Value: true },
      },
      Avatar: true,
      Fallen: { Body: true },
      Minions: {
        Minion: {
          Body: true,
          Plate: { Sword: true, Attack: true, Heart: true, Hp: true },
        },
      },
      Foes: {
        Foe: {
          Glow: true,
          Body: true,
          Plate: true,
          Name: true,
          Health: { Fill: true, Value: true },
          Block: true,
          BlockValue: true,
          Statuses: {
            Status: { Icon: true, Count: true },
          },
          Intent: { Face: true, Icon: true, Value: true, Extra: true, Move: true },
        },
      },
    },
    Flash: true,
    Turn: { Face: true, Label: true },
    Quit: {
      Face: true,
      Label: true,
      KeyCap: { Name: true },
    },
    Settings: {
      Face: true,
      Label: true,
      KeyCap: { Name: true },
    },
    Corpses: {
      Face: true,
      Count: { Icon: true, Value: true },
    },
    Slots: {
      Face: true,
      Count: { Icon: true, Value: true },
    },
    Potions: {
      Potion: {
        Face: true,
        Icon: true,
        Label: true,
        KeyCap: { Name: true },
      },
    },
    EnergyOrb: true,
    Energy: true,
    EnergyLabel: true,
    DrawPile: {
      Face: true,
      Count: true,
      Label: true,
      KeyCap: { Name: true },
    },
    Mana: {
      Face: true,
      Label: true,
      KeyCap: { Name: true },
    },
    EndTurn: {
      Face: true,
      Label: true,
      KeyCap: { Name: true },
    },
    Use: {
      Face: true,
      Label: true,
      KeyCap: { Name: true },
    },
    Resume: {
      Face: true,
      Label: true,
      KeyCap: { Name: true },
    },
    BuriedPile: {
      Face: true,
      Count: true,
      Label: true,
      KeyCap: { Name: true },
    },
    DiscardPile: {
      Face: true,
      Count: true,
      Label: true,
      KeyCap: { Name: true },
    },
    ExhaustPile: {
      Face: true,
      Count: true,
      Label: true,
      KeyCap: { Name: true },
    },
    Goods: {
      Row: {
        Good: { Glow: true, Icon: true, Count: true },
      },
      Tip: { Face: true, Words: true },
    },
    Effects: {
      Dot: true,
      Head: true,
      Blast: true,
      Ghost: { Cost: true, Name: true, Desc: true },
    },
    Popups: { Popup: true },
    Tooltip: { Face: true, Words: true },
    Question: {
      TopBand: true,
      BottomBand: true,
      Title: true,
      Asker: true,
      Options: {
        Option: { Cost: true, Name: true, Desc: true },
      },
      Note: true,
      Previous: {
        Face: true,
        Label: true,
        KeyCap: { Name: true },
      },
      Peek: {
        Face: true,
        Label: true,
        KeyCap: { Name: true },
      },
      Next: {
        Face: true,
        Label: true,
        KeyCap: { Name: true },
      },
    },
    Piles: {
      TopBand: true,
      BottomBand: true,
      Title: true,
      Empty: true,
      Cards: {
        Card: { Cost: true, Name: true, Desc: true },
      },
      Previous: {
        Face: true,
        Label: true,
        KeyCap: { Name: true },
      },
      Close: {
        Face: true,
        Label: true,
        KeyCap: { Name: true },
      },
      Next: {
        Face: true,
        Label: true,
        KeyCap: { Name: true },
      },
    },
    Result: {
      Verdict: true,
      Detail: true,
      Leave: {
        Face: true,
        Label: true,
        KeyCap: { Name: true },
      },
    },
  },
  Adventure: {
    Shade: true,
    Choice: {
      Plate: true,
      Heading: true,
      Caption: true,
      Sheets: {
        Sheet: {
          Face: true,
          Head: { Glow: true, Icon: true, Name: true, Kind: true },
          Card: { Cost: true, Name: true, Desc: true },
          Body: true,
          Actions: {
            Action: {
              Face: true,
              Label: true,
              KeyCap: { Name: true },
            },
          },
        },
      },
      Footer: {
        Action: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
      },
      Start: {
        Face: true,
        Lineages: {
          Lineage: {
            Face: true,
            Icon: true,
            Name: true,
            Mark: true,
            KeyCap: { Name: true },
          },
        },
        Motto: true,
        Rule: true,
        Divider: true,
        Lower: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
        Toll: true,
        Stakes: true,
        Higher: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
        Tolls: true,
      },
    },
    Event: {
      Scene: { Face: true, Glow: true, Picture: true, Name: true, Story: true },
      Options: {
        Option: {
          Face: true,
          Label: true,
          Terms: true,
          Lock: true,
          KeyCap: { Name: true },
        },
      },
      Aftermath: { Face: true, Deed: true, Result: true, Changes: true },
      Footer: {
        Action: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
      },
    },
    Map: {
      Plate: true,
      Heading: true,
      Caption: true,
      Paths: { Path: true },
      Nodes: {
        Node: {
          Glow: true,
          Disc: { Face: true, Icon: true },
          Badge: true,
          KeyCap: { Name: true },
        },
      },
      Hero: true,
      Wounds: { Face: true, Value: true },
      About: true,
      Legend: {
        Kind: { Face: true, Icon: true, Name: true },
      },
    },
    Shop: {
      Plate: true,
      Heading: true,
      Caption: true,
      Offers: {
        Offer: {
          Face: true,
          Icon: true,
          Name: true,
          Kind: true,
          Price: { Icon: true, Value: true },
          Trend: true,
          Picked: true,
        },
      },
      Detail: {
        Face: true,
        Head: { Glow: true, Icon: true, Name: true, Kind: true },
        Card: { Cost: true, Name: true, Desc: true },
        Body: true,
        Actions: {
          Action: {
            Face: true,
            Label: true,
            KeyCap: { Name: true },
          },
        },
      },
      Footer: {
        Action: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
      },
    },
    Gear: {
      Plate: true,
      Heading: true,
      Caption: true,
      Stats: {
        Face: true,
        Hero: true,
        Rows: {
          Row: { Name: true, Value: true },
        },
      },
      Worn: {
        Title: true,
        Cell: { Face: true, Icon: true, Name: true, Trend: true, Picked: true },
      },
      Bag: {
        Title: true,
        Cell: { Face: true, Icon: true, Name: true, Trend: true, Picked: true },
      },
      Supplies: {
        Title: true,
        Cell: { Face: true, Icon: true, Name: true, Trend: true, Picked: true },
      },
      Detail: {
        Face: true,
        Head: { Glow: true, Icon: true, Name: true, Kind: true },
        Card: { Cost: true, Name: true, Desc: true },
        Body: true,
        Actions: {
          Action: {
            Face: true,
            Label: true,
            KeyCap: { Name: true },
          },
        },
      },
      Footer: {
        Action: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
      },
    },
    Death: {
      Panel: {
        Face: true,
        Heading: true,
        Rank: true,
        Killer: true,
        Cause: true,
        UpperRule: true,
        Lost: true,
        Pieces: {
          Piece: { Face: true, Icon: true },
        },
        Kept: true,
        Gold: true,
        LowerRule: true,
        Place: true,
        Wounds: true,
        Actions: {
          Action: {
            Face: true,
            Label: true,
            KeyCap: { Name: true },
          },
        },
      },
    },
    Receipt: {
      Plate: true,
      Heading: true,
      Caption: true,
      Panel: {
        Face: true,
        Lines: {
          Line: { Icon: true, Name: true, Value: true },
        },
        Rule: true,
        Total: { Name: true, Value: true },
        Remaining: { Name: true, Value: true },
      },
      Footer: {
        Action: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
      },
    },
    Result: {
      Panel: {
        Face: true,
        Heading: true,
        Glow: true,
        Portrait: true,
        Rank: true,
        Why: true,
        Rule: true,
        Figures: {
          Figure: { Value: true, Name: true },
        },
        Terms: true,
        Coins: true,
        Deeds: true,
      },
      Footer: {
        Action: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
      },
    },
    TopBar: {
      Face: true,
      Rank: true,
      Xp: { Fill: true, Value: true },
      Hp: { Fill: true, Value: true },
      Mp: { Icon: true, Value: true },
      Gold: { Icon: true, Value: true },
      Quest: {
        Face: true,
        Name: true,
        Progress: { Fill: true, Value: true },
        KeyCap: { Name: true },
      },
      Map: {
        Face: true,
        Act: true,
        Floor: true,
        KeyCap: { Name: true },
      },
      Deck: {
        Face: true,
        Icon: true,
        Label: true,
        KeyCap: { Name: true },
      },
      Gear: {
        Face: true,
        Icon: true,
        Label: true,
        KeyCap: { Name: true },
      },
      Menu: {
        Face: true,
        Icon: true,
        Label: true,
        KeyCap: { Name: true },
      },
    },
    Goods: {
      Row: {
        Good: { Glow: true, Icon: true, Count: true },
      },
      Tip: { Face: true, Words: true },
    },
    Browser: {
      TopBand: true,
      BottomBand: true,
      Title: true,
      Empty: true,
      Cards: {
        Card: { Cost: true, Name: true, Desc: true },
      },
      Previous: {
        Face: true,
        Label: true,
        KeyCap: { Name: true },
      },
      Close: {
        Face: true,
        Label: true,
        KeyCap: { Name: true },
      },
      Next: {
        Face: true,
        Label: true,
        KeyCap: { Name: true },
      },
    },
    Dialog: {
      Plate: true,
      Heading: true,
      Caption: true,
      Sheets: {
        Sheet: {
          Face: true,
          Head: { Glow: true, Icon: true, Name: true, Kind: true },
          Card: { Cost: true, Name: true, Desc: true },
          Body: true,
          Actions: {
            Action: {
              Face: true,
              Label: true,
              KeyCap: { Name: true },
            },
          },
        },
      },
      Footer: {
        Action: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
      },
    },
    Shield: true,
  },
  Arena: {
    Gloom: true,
    Hurt: true,
    Signs: { Sign: true },
    Popups: { Popup: true },
    Hud: {
      Pad: {
        Base: { Disc: true, Rim: true, Knob: true },
      },
      Hp: { Fill: true, Value: true },
      Xp: { Fill: true, Level: true },
      Corpses: { Icon: true, Value: true, Pop: true },
      Boss: { Fill: true, Name: true },
      Wave: { Face: true, Number: true, Clock: true, Status: true },
      Formation: { Face: true, Icon: true, Shade: true, Name: true, Key: true, Timer: true },
      FormationEffect: true,
      Refine: { Face: true, Icon: true, Shade: true, Timer: true, Count: true, Name: true, Key: true },
      Explode: { Face: true, Glow: true, Icon: true, Shade: true, Timer: true, Count: true, Name: true, Key: true },
      Summon: { Face: true, Icon: true, Shade: true, Timer: true, Count: true, Name: true, Key: true },
      Minions: {
        Face: true,
        Count: { Icon: true, Value: true },
      },
      SummonSeal: { Face: true, Glow: true, Icon: true, Shade: true, Timer: true, Name: true },
      ExplodeSeal: { Face: true, Glow: true, Icon: true, Shade: true, Timer: true, Name: true },
      FormationSeal: { Face: true, Glow: true, Icon: true, Shade: true, Timer: true, Name: true },
      Goods: {
        Row: {
          Good: { Glow: true, Icon: true, Count: true },
        },
        Tip: { Face: true, Words: true },
      },
      PauseButton: { Face: true, Icon: true, Key: true },
      LegionButton: { Face: true, Icon: true, Key: true },
      Headline: true,
      Outlook: true,
      Prompt: true,
      Waiting: true,
      Briefing: { Face: true, Heading: true, Words: true },
      Recipes: {
        Recipe: { Face: true, Portrait: true, Name: true, Cost: true, From: true },
      },
      Wheel: {
        Rim: true,
        Seat: {
          Face: true,
          Portrait: true,
          Lock: true,
          Name: true,
          Cost: true,
          Warning: true,
          KeyCap: { Name: true },
        },
      },
    },
  },
  ArenaMenus: {
    Weapons: {
      Dusk: true,
      Heading: true,
      Start: {
        Face: true,
        Lineages: {
          Lineage: {
            Face: true,
            Icon: true,
            Name: true,
            Mark: true,
            KeyCap: { Name: true },
          },
        },
        Motto: true,
        Rule: true,
        Divider: true,
        Lower: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
        Toll: true,
        Stakes: true,
        Higher: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
        Tolls: true,
      },
      Staff: {
        Face: true,
        Halo: true,
        Icon: true,
        Name: true,
        Text: true,
        Figures: true,
        KeyCap: { Name: true },
      },
      Arrow: {
        Face: true,
        Halo: true,
        Icon: true,
        Name: true,
        Text: true,
        Figures: true,
        KeyCap: { Name: true },
      },
      Grounds: {
        Ground: {
          Face: true,
          Name: true,
          Rule: true,
          Mark: true,
          KeyCap: { Name: true },
        },
      },
      Controls: true,
      Back: {
        Face: true,
        Label: true,
        KeyCap: { Name: true },
      },
    },
    LevelUp: {
      Heading: true,
      Card: { Face: true, Category: true, Key: true, Halo: true, Icon: true, Name: true, Text: true, Rank: true, Path: true },
      Reroll: {
        Face: true,
        Label: true,
        KeyCap: { Name: true },
      },
    },
    Victory: {
      Panel: {
        Face: true,
        Heading: true,
        Words: true,
        GoOn: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
        Retire: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
      },
    },
    Legion: {
      Panel: {
        Face: true,
        Heading: true,
        Empty: true,
        Minions: {
          Minion: {
            Face: true,
            Portrait: true,
            Name: true,
            Figures: true,
            Hp: { Fill: true },
            Chosen: true,
          },
        },
        Weapon: true,
        StatNames: true,
        StatValues: true,
        Formation: true,
        Effect: true,
        Capstones: true,
        Dismiss: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
        Close: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
      },
    },
    Pause: {
      Panel: {
        Face: true,
        Heading: true,
        Controls: true,
        Note: true,
        Resume: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
        Settings: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
        Quit: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
      },
      Sealing: {
        Caption: true,
        Hand: {
          Card: {
            Face: true,
            Printed: { Cost: true, Name: true, Desc: true },
            Words: true,
            Stamp: { Face: true, Name: true },
            KeyCap: { Name: true },
          },
        },
        Seals: {
          Seal: {
            Face: true,
            Icon: true,
            Name: true,
            Card: true,
            KeyCap: { Name: true },
          },
        },
        Controls: true,
      },
      Goods: {
        Row: {
          Good: { Glow: true, Icon: true, Count: true },
        },
        Tip: { Face: true, Words: true },
      },
    },
    Result: {
      Panel: {
        Face: true,
        Heading: true,
        Reached: true,
        Why: true,
        Killer: true,
        Time: { Face: true, Icon: true, Value: true, Caption: true },
        Kills: { Face: true, Icon: true, Value: true, Caption: true },
        Minions: { Face: true, Icon: true, Value: true, Caption: true },
        Coins: { Face: true, Icon: true, Value: true, Caption: true },
        Damage: true,
        Dealers: {
          Dealer: {
            Icon: true,
            Name: true,
            Share: true,
            Bar: { Fill: true },
          },
        },
        Deeds: true,
        Restart: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
        MetaShop: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
        Title: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
      },
    },
  },
  MetaShop: {
    Dusk: true,
    Heading: true,
    Blurb: true,
    Purse: {
      Face: true,
      Coins: { Icon: true, Value: true },
    },
    Offers: {
      Offer: {
        Face: true,
        Icon: true,
        Name: true,
        Text: true,
        Ranks: { Fill: true, Value: true },
        Price: { Icon: true, Value: true },
        KeyCap: { Name: true },
      },
    },
    Play: {
      Face: true,
      Label: true,
      KeyCap: { Name: true },
    },
    Back: {
      Face: true,
      Label: true,
      KeyCap: { Name: true },
    },
  },
  Title: {
    Logo: true,
    Tagline: true,
    Survival: {
      Face: true,
      Portrait: true,
      Name: true,
      Blurb: true,
      Status: true,
      KeyCap: { Name: true },
    },
    Adventure: {
      Face: true,
      Portrait: true,
      Name: true,
      Blurb: true,
      Status: true,
      KeyCap: { Name: true },
    },
    Hardcore: {
      Face: true,
      Portrait: true,
      Name: true,
      Blurb: true,
      Status: true,
      KeyCap: { Name: true },
    },
    Language: {
      Face: true,
      Label: true,
      KeyCap: { Name: true },
    },
    Sound: {
      Face: true,
      Label: true,
      KeyCap: { Name: true },
    },
    Hints: {
      Face: true,
      Label: true,
      KeyCap: { Name: true },
    },
    Leave: {
      Face: true,
      Label: true,
      KeyCap: { Name: true },
    },
    Settings: {
      Face: true,
      Label: true,
      KeyCap: { Name: true },
    },
    Tonight: {
      Face: true,
      Label: true,
      KeyCap: { Name: true },
    },
    Ledger: {
      Face: true,
      Label: true,
      KeyCap: { Name: true },
    },
    Boards: {
      Face: true,
      Label: true,
      KeyCap: { Name: true },
    },
    MetaShop: {
      Face: true,
      Label: true,
      KeyCap: { Name: true },
    },
    Coins: { Icon: true, Value: true },
    SaveStatus: true,
  },
  Settings: {
    Dusk: true,
    Options: {
      Heading: true,
      Rows: {
        Row: {
          Face: true,
          Name: true,
          Options: {
            Option: { Face: true, Label: true, Mark: true },
          },
        },
      },
      Keys: {
        Face: true,
        Label: true,
        KeyCap: { Name: true },
      },
      Back: {
        Face: true,
        Label: true,
        KeyCap: { Name: true },
      },
    },
    Keys: {
      Heading: true,
      Groups: {
        Group: {
          Face: true,
          Name: true,
          Actions: {
            Action: { Face: true, Name: true, Key: true },
          },
        },
      },
      Help: true,
      Reset: {
        Face: true,
        Label: true,
        KeyCap: { Name: true },
      },
      Back: {
        Face: true,
        Label: true,
        KeyCap: { Name: true },
      },
    },
    Prompt: {
      Panel: {
        Face: true,
        Question: true,
        Rule: true,
        Refusal: true,
        Cancel: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
      },
    },
  },
  Ledger: {
    Book: {
      Dusk: true,
      Heading: true,
      Caption: true,
      Back: {
        Face: true,
        Label: true,
        KeyCap: { Name: true },
      },
      Tabs: {
        Tab: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
      },
      Lines: {
        Line: { Face: true, Icon: true, Name: true, Note: true, Mark: true },
      },
      Empty: true,
      Detail: {
        Face: true,
        Icon: true,
        Name: true,
        Kind: true,
        Words: true,
        Cards: {
          Card: { Cost: true, Name: true, Desc: true },
        },
        Glossary: true,
      },
      Previous: {
        Face: true,
        Label: true,
        KeyCap: { Name: true },
      },
      Page: true,
      Next: {
        Face: true,
        Label: true,
        KeyCap: { Name: true },
      },
      Seed: {
        Face: true,
        Label: true,
        KeyCap: { Name: true },
      },
      Coins: { Icon: true, Value: true },
      Act: {
        Face: true,
        Label: true,
        KeyCap: { Name: true },
      },
      SeedPad: {
        Panel: {
          Face: true,
          Heading: true,
          Blurb: true,
          Field: { Face: true, Digits: true },
          Keys: {
            Key: {
              Face: true,
              Label: true,
              KeyCap: { Name: true },
            },
          },
          Erase: {
            Face: true,
            Label: true,
            KeyCap: { Name: true },
          },
          Modes: {
            Mode: {
              Face: true,
              Label: true,
              KeyCap: { Name: true },
            },
          },
          Close: {
            Face: true,
            Label: true,
            KeyCap: { Name: true },
          },
        },
      },
    },
    Tonight: {
      Dusk: true,
      Heading: true,
      Caption: true,
      Back: {
        Face: true,
        Label: true,
        KeyCap: { Name: true },
      },
      Survival: {
        Face: true,
        Heading: true,
        Terms: {
          Term: { Icon: true, Words: true },
        },
        Start: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
        Board: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
      },
      Adventure: {
        Face: true,
        Heading: true,
        Terms: {
          Term: { Icon: true, Words: true },
        },
        Start: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
        Board: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
      },
      Clock: true,
    },
    Boards: {
      Dusk: true,
      Heading: true,
      Caption: true,
      Back: {
        Face: true,
        Label: true,
        KeyCap: { Name: true },
      },
      Tabs: {
        Tab: {
          Face: true,
          Label: true,
          KeyCap: { Name: true },
        },
      },
      Panel: {
        Face: true,
        Standings: {
          Standing: { Place: true, Name: true, Score: true },
        },
        Empty: true,
        Own: { Place: true, Name: true, Score: true },
        Unplaced: true,
      },
      Tonight: {
        Face: true,
        Label: true,
        KeyCap: { Name: true },
      },
    },
  },
  Notice: {
    Banner: { Face: true, Words: true },
    SaveBadge: true,
    KeyHelp: true,
    Focus: { Top: true, Bottom: true, Left: true, Right: true },
    Return: {
      Face: true,
      Label: true,
      KeyCap: { Name: true },
    },
    SafeArea: true,
  },
};
