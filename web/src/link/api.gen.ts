// Code generated from the Go types by `make types`. DO NOT EDIT.

export interface paths {
    "/codes/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find a table by its short code */
        get: operations["findCode"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the games */
        get: operations["listGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/games/{game}/analysis": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Value every move of a position */
        post: operations["analyse"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read your name and avatar */
        get: operations["getMe"];
        put?: never;
        post?: never;
        /** Leave every table and delete your data */
        delete: operations["deleteMe"];
        options?: never;
        head?: never;
        /** Change your name or avatar */
        patch: operations["setProfile"];
        trace?: never;
    };
    "/me/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download all your data */
        get: operations["export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/kept/{game}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read what you keep between rounds of a game */
        get: operations["getKept"];
        put?: never;
        /** Change what you keep, such as a deck */
        post: operations["editKept"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/tables": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List your latest tables */
        get: operations["listTables"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/transfer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make a secret that another device can claim once */
        post: operations["newTransfer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Become a new player */
        post: operations["newPlayer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/players/claim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Become the player who made a transfer */
        post: operations["claim"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/room": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Learn about this room, even while it is locked */
        get: operations["getRoom"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/room/unlock": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Swap the room's password for a cookie */
        post: operations["unlock"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tables": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Open a table */
        post: operations["newTable"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tables/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Look at a table, without taking a seat */
        get: operations["getTable"];
        /** Change the game, options or seats, as the host */
        put: operations["arrange"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tables/{id}/agree": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Accept hints and takebacks at this table, or not */
        post: operations["agree"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tables/{id}/hint": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ask for a hint, which the record notes */
        post: operations["hint"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tables/{id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take the first open seat */
        post: operations["join"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tables/{id}/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Resign, and give up your seats */
        post: operations["leave"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tables/{id}/live": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow a table over a WebSocket
         * @description Each message is one JSON object. Send a SocketRequest to move, or to ask for a heartbeat.
         */
        get: operations["watch"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tables/{id}/moves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Play a move; sending it again changes nothing */
        post: operations["move"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tables/{id}/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop or restart a solo round's clock */
        post: operations["pause"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tables/{id}/reactions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Show a picture to everyone at the table */
        post: operations["react"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tables/{id}/rematch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ask for the next round, or restart this one */
        post: operations["rematch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tables/{id}/resign": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give up the round */
        post: operations["resign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tables/{id}/rounds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a table's finished rounds */
        get: operations["listRounds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tables/{id}/rounds/{n}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the record of a finished round */
        get: operations["getRecord"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tables/{id}/rounds/{n}/attempts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Judge another move in place of one that was played */
        post: operations["try"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tables/{id}/rounds/{n}/frames": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read each position of a finished round */
        get: operations["getFrames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tables/{id}/rounds/{n}/practice": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Play on from one move, at a new table */
        post: operations["practise"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tables/{id}/rounds/{n}/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the verdict on each move */
        get: operations["getReview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tables/{id}/seats/{seat}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Name a guest who shares your screen */
        patch: operations["nameGuest"];
        trace?: never;
    };
    "/tables/{id}/seats/{seat}/lend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Have a bot stand in for an absent player, as the host */
        post: operations["lend"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tables/{id}/seats/{seat}/reclaim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take your seat back from a bot */
        post: operations["reclaim"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tables/{id}/seats/{seat}/reissue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Open an absent player's seat, as the host */
        post: operations["reissue"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tables/{id}/takeback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take back your last move */
        post: operations["takeBack"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Advice: {
            /** @description False for an estimate. */
            exact: boolean;
            marks?: components["schemas"]["Mark"][];
            move: string;
            phrase: string;
            table: components["schemas"]["Table"];
            /** @description The phrase, with the seats' names in it. */
            why: string;
        };
        Agreeing: {
            agrees: boolean;
        };
        Analysis: {
            /** @description Every legal move. */
            moves: components["schemas"]["Value"][];
            /** @description The position reached, to copy or to ask about again. */
            position: string;
            scores: number[];
            /**
             * Format: int64
             * @description The seat to move, or -1 when the game is over.
             */
            turn: number;
            view: unknown;
            winners: number[];
        };
        Arrangement: {
            game: string;
            options?: {
                [key: string]: unknown;
            };
            /** @description Each is me, open or bot:NAME. When a table is rearranged, seat:N keeps the player who has seat N. */
            seats: string[];
        };
        Attempt: {
            move: string;
            /**
             * Format: int64
             * @description The ply of the move that was played.
             */
            ply: number;
        };
        Attempted: {
            /** @description The position after it, as its seat would have seen it. */
            frame: components["schemas"]["Frame"];
            move: components["schemas"]["ReviewMove"];
        };
        Claim: {
            secret: string;
        };
        ClockView: {
            paused: boolean;
            /** Format: int64 */
            remainingMs: number;
        };
        Entry: {
            /**
             * Format: int64
             * @description The reading of the round's clock.
             */
            atMs?: number;
            /** @description The bot that moved, or that a seat was lent to. */
            bot?: string;
            /**
             * Format: int64
             * @description How many positions that bot searched.
             */
            considered?: number;
            /** @enum {string} */
            kind: "move" | "timeout" | "resign" | "abandon" | "hint" | "takeback" | "lend" | "reclaim" | "reissue" | "join";
            /** @description The move played, or the one that a hint suggested. */
            move?: string;
            /** Format: int64 */
            seat: number;
        };
        Event: {
            /**
             * Format: int64
             * @description With a bot's move, how many positions it searched.
             */
            considered?: number;
            /** @description An event of the game's own. */
            data?: unknown;
            /**
             * Format: int64
             * @description The table's ply once it had happened: 0 for the deal.
             */
            ply: number;
            /**
             * Format: int64
             * @description The seat that moved or acted. The deal has none.
             */
            seat?: number;
            /**
             * @description In place of data, what a seat did outside the game's rules.
             * @enum {string}
             */
            type?: "resign" | "abandon" | "hint" | "takeback" | "lend" | "reclaim" | "reissue" | "join";
        };
        Export: {
            /** @description By game. */
            kept: {
                [key: string]: unknown;
            };
            player: components["schemas"]["Player"];
            tables: components["schemas"]["ExportedTable"][];
        };
        ExportedTable: {
            rounds: components["schemas"]["RoundRecord"][];
            table: components["schemas"]["Table"];
        };
        Face: {
            avatar: string;
            /** @description The level of the bot that has the seat, or that it is lent to. */
            bot?: string;
            /**
             * @description A guest shares the screen of the player in an earlier seat.
             * @enum {string}
             */
            kind: "player" | "guest" | "bot" | "open";
            /** @description Empty for an open seat. */
            name: string;
        };
        FoundTable: {
            id: string;
        };
        FourinarowEvent: {
            /** @description The other side's discs that were blocked, or the lines that won. */
            cells?: string[];
            /**
             * Format: int64
             * @description From 1 at the left.
             */
            column: number;
            /**
             * Format: int64
             * @description From 1 at the bottom.
             */
            row: number;
            /**
             * Format: int64
             * @description Who dropped the disc.
             */
            seat: number;
            /** @enum {string} */
            type: "drop" | "block" | "win" | "draw";
        };
        FourinarowView: {
            /**
             * Format: int64
             * @description The seat that dropped the first disc.
             */
            first: number;
            /** @description The columns played so far, such as 4453. */
            moves: string;
            /** @description The cells of the winning lines: a1 is the bottom left. */
            won?: string[];
        };
        Frame: {
            /** @description The game's events of that move. */
            events: unknown[];
            /** @description The moves of the seat to move. */
            legal: string[];
            move: string;
            /**
             * Format: int64
             * @description The ply of the move that led here, or -1 for the deal.
             */
            ply: number;
            scores: number[];
            /**
             * Format: int64
             * @description The seat that made that move, or -1.
             */
            seat: number;
            /** Format: int64 */
            turn: number;
            view: unknown;
            /**
             * Format: int64
             * @description Whose eyes the view is: a seat, -1 for a spectator's, -2 with everything shown.
             */
            viewer: number;
        };
        FrameList: {
            frames: components["schemas"]["Frame"][];
        };
        Game: {
            /** @description Whether the game has an analysis board. */
            analysis: boolean;
            /** @description Weakest first. */
            bots: string[];
            id: string;
            name: string;
            options: components["schemas"]["Option"][];
            seats: components["schemas"]["Range"];
        };
        GameList: {
            games: components["schemas"]["Game"][];
        };
        GofishAsk: {
            /**
             * Format: int64
             * @description How many cards were handed over.
             */
            given: number;
            /**
             * Format: int64
             * @description Who was asked.
             */
            other: number;
            rank: string;
            /**
             * Format: int64
             * @description Who asked.
             */
            seat: number;
        };
        GofishEvent: {
            /** @description Those cards, or none if they are hidden. */
            cards: string[];
            /**
             * Format: int64
             * @description How many cards move. For fish, how many the asker is to draw.
             */
            count: number;
            /**
             * Format: int64
             * @description Who is asked or answered; otherwise -1.
             */
            other: number;
            /** @description What is asked for, refused, handed over, caught or laid down. */
            rank?: string;
            /**
             * Format: int64
             * @description Who acts.
             */
            seat: number;
            /** @enum {string} */
            type: "deal" | "ask" | "give" | "fish" | "draw" | "catch" | "refill" | "alone" | "book" | "skip";
        };
        GofishHand: {
            /** @description The rank of each, oldest first. */
            books: string[];
            /** @description Sorted by rank, such as 10H. Empty if they are hidden. */
            cards: string[];
            /** Format: int64 */
            count: number;
        };
        GofishView: {
            /** @description The stock, next card first. Empty unless the whole deal is on show. */
            deck: string[];
            /** @description By seat. */
            hands: components["schemas"]["GofishHand"][];
            /** @description The latest ask. */
            last?: components["schemas"]["GofishAsk"];
            /**
             * Format: int64
             * @description How many cards are left to draw.
             */
            stock: number;
            /**
             * Format: int64
             * @description The seat to ask, or -1 once every book is down.
             */
            turn: number;
        };
        Heartbeat: {
            /** @description Changes whenever the browser client does. */
            build: string;
            /** Format: int64 */
            ply: number;
            /** Format: int64 */
            round: number;
            /** @enum {string} */
            type: "heartbeat";
        };
        Identity: {
            avatar: string;
            id: string;
            name: string;
            token: string;
        };
        Joining: {
            /** @description Must be true at a table that plays for keeps. */
            forKeeps?: boolean;
        };
        Knowledge: {
            facts: string[];
            marks?: components["schemas"]["Mark"][];
        };
        Mark: {
            /** @description A cell, column, card or seat, in the game's own notation. */
            at: string;
            /** @enum {string} */
            kind: "better" | "threat" | "known";
        };
        MemoryBestTime: {
            /** Format: int64 */
            faces: number;
            /** Format: int64 */
            match: number;
            mode: string;
            /** Format: int64 */
            ms: number;
            swaps: boolean;
        };
        MemoryBestTimes: {
            times: components["schemas"]["MemoryBestTime"][];
        };
        MemoryCard: {
            /** @description Absent from a closed card, except in the whole deal of a finished round. */
            face?: string;
            /**
             * Format: int64
             * @description The place that it was dealt to, by which it can be followed through swaps.
             */
            id: number;
            /**
             * Format: int64
             * @description Who matched it.
             */
            seat?: number;
            /** @enum {string} */
            state: "closed" | "open" | "matched";
        };
        MemoryEvent: {
            /** @description Of the card turned, or of the match. */
            face?: string;
            /** @description Of the cards turned, matched, missed or swapped, counted from 1. */
            places: number[];
            /**
             * Format: int64
             * @description Whose turn it was.
             */
            seat: number;
            /** @enum {string} */
            type: "deal" | "begin" | "turn" | "match" | "miss" | "swap" | "timeout";
        };
        MemoryShown: {
            face: string;
            /** Format: int64 */
            id: number;
        };
        MemoryView: {
            /** @description By place: the move "1" turns the first. */
            cards: components["schemas"]["MemoryCard"][];
            /** @description Those in this round, in alphabetical order. */
            faces: string[];
            /**
             * Format: int64
             * @description How many cards show each face.
             */
            match: number;
            /** @description The cards of the miss that the last move made, if any. They have closed again. */
            missed: components["schemas"]["MemoryShown"][];
            /** @enum {string} */
            phase: "dealt" | "playing" | "cleared" | "timedOut";
            scores: number[];
            /** @description The two places whose cards were traded after that miss, if any. */
            swap: number[];
            /**
             * Format: int64
             * @description How long it took to clear the board against the clock.
             */
            tookMs?: number;
            /**
             * Format: int64
             * @description How many have been finished.
             */
            turns: number;
        };
        Move: {
            /** @description One of the table's legal moves. */
            move: string;
            /** Format: int64 */
            ply: number;
            /** Format: int64 */
            round: number;
        };
        Option: {
            /** @description The values of a choice: all strings, or all numbers. */
            choices?: unknown[];
            default: unknown;
            /** @enum {string} */
            kind: "number" | "switch" | "choice";
            label: string;
            name: string;
            /** @description The bounds of a number. */
            range?: components["schemas"]["Range"];
        };
        Password: {
            password: string;
        };
        Pausing: {
            paused: boolean;
        };
        Place: {
            /** Format: int64 */
            ply: number;
            /** Format: int64 */
            round: number;
        };
        Player: {
            avatar: string;
            id: string;
            name: string;
        };
        Problem: {
            /** @description Why nothing was changed, in words for a player. */
            detail: string;
            /** Format: int64 */
            status: number;
            title: string;
        };
        Profile: {
            avatar?: string;
            name?: string;
        };
        Query: {
            /** @description Played from the position. */
            moves?: string[];
            options?: {
                [key: string]: unknown;
            };
            /** @description In the game's own notation. Empty for the start. */
            position?: string;
        };
        Range: {
            /** Format: int64 */
            max: number;
            /** Format: int64 */
            min: number;
        };
        Reacting: {
            /** @description One of the room's reactions. */
            name: string;
        };
        Reaction: {
            name: string;
            /** Format: int64 */
            seat: number;
        };
        Result: {
            abandoned?: boolean;
            resigned?: number[];
            scores: number[];
            winners: number[];
        };
        Retry: {
            /** @description The bot for the seats that people had; by default, hard. */
            bot?: string;
            /**
             * Format: int64
             * @description The ply of the move to play differently.
             */
            ply: number;
        };
        Review: {
            /** @description False while moves are still being judged; ask again. */
            complete: boolean;
            /**
             * Format: int64
             * @description The ply of the move that decided the round, if one did.
             */
            decider?: number;
            /** @description Those judged so far, in order. Moves that were taken back are left out. */
            moves: components["schemas"]["ReviewMove"][];
            /**
             * Format: int64
             * @description How many moves there are to judge.
             */
            total: number;
        };
        ReviewMove: {
            best: string[];
            /** @description The bot that played the move. */
            bot?: string;
            /**
             * Format: double
             * @description How much of the mover's prospects the move threw away, from 0 to 1.
             */
            cost: number;
            /** @description False for an estimate. */
            exact: boolean;
            /** @description What that bot knew, in a game with hidden cards. */
            knew?: components["schemas"]["Knowledge"];
            marks: components["schemas"]["Mark"][];
            move: string;
            /** @description The same as why, with {0}, {1}… in place of the seats' names. */
            phrase: string;
            /** Format: int64 */
            ply: number;
            /** Format: int64 */
            seat: number;
            /** @description Each seat's prospects after the move, from 0 to 1. */
            standing: number[];
            /** @enum {string} */
            verdict: "best" | "good" | "mistake" | "blunder";
            why: string;
        };
        RoomInfo: {
            /** @description The home page's address for other people, ending in a slash. */
            address: string;
            avatars: string[];
            /** @description Changes whenever the browser client does. */
            build: string;
            /** @description The room has a password that the caller has not given. */
            locked: boolean;
            /** @description Only this computer can reach the room. */
            loopback: boolean;
            /** Format: int64 */
            maxNameLength: number;
            reactions: string[];
            version: string;
        };
        RoundList: {
            /** @description The latest first. */
            rounds: components["schemas"]["Summary"][];
        };
        RoundRecord: {
            /** Format: date-time */
            dealt: string;
            /**
             * Format: int64
             * @description The seat that starts.
             */
            first: number;
            game: string;
            moves: components["schemas"]["Entry"][];
            options: {
                [key: string]: unknown;
            };
            players: components["schemas"]["Face"][];
            practice?: boolean;
            result?: components["schemas"]["Result"];
            /** Format: int64 */
            round: number;
            /** Format: int64 */
            rulesVersion: number;
            seats: components["schemas"]["Seat"][];
            seed: string;
        };
        Seat: {
            bot?: string;
            brought?: unknown;
            guest?: boolean;
        };
        SeatView: {
            /** @description Accepts hints and takebacks. */
            agrees?: boolean;
            avatar: string;
            /** @description The level of the bot that has the seat, or that it is lent to. */
            bot?: string;
            connected?: boolean;
            host?: boolean;
            /**
             * @description A guest shares the screen of the player in an earlier seat.
             * @enum {string}
             */
            kind: "player" | "guest" | "bot" | "open";
            lent?: boolean;
            /** @description Empty for an open seat. */
            name: string;
            /** @description Wants the next round. */
            ready?: boolean;
            resigned?: boolean;
            tally: components["schemas"]["Tally"];
        };
        SocketError: {
            detail: string;
            /** @description The move that was refused, if it could be read. */
            move?: components["schemas"]["Move"];
            /** Format: int64 */
            status: number;
            /** @enum {string} */
            type: "error";
        };
        SocketRequest: {
            move?: string;
            /** Format: int64 */
            ply?: number;
            /** Format: int64 */
            round?: number;
            /**
             * @description A move needs the other fields. A ping is answered with a heartbeat.
             * @enum {string}
             */
            type: "move" | "ping";
        };
        Summary: {
            /** Format: date-time */
            dealt: string;
            game: string;
            players: components["schemas"]["Face"][];
            result: components["schemas"]["Result"];
            /** Format: int64 */
            round: number;
        };
        Table: {
            /** @description The round was stopped with no result. */
            abandoned?: boolean;
            canHint?: boolean;
            canTakeBack?: boolean;
            /** @description As the host chose them. */
            chosenOptions?: {
                [key: string]: unknown;
            };
            clock?: components["schemas"]["ClockView"];
            /** @description A short code that finds the table while a seat is open. */
            code?: string;
            events: components["schemas"]["Event"][];
            /**
             * Format: int64
             * @description The seat that starts this round.
             */
            first: number;
            /** @description Players can lose what they own. Leaving or restarting after a person has moved is resigning. */
            forKeeps?: boolean;
            game: string;
            /** @description Seats that share a screen need a cover between turns. */
            hiddenHands?: boolean;
            /** @description Whether the caller is the host. */
            host?: boolean;
            hostName: string;
            id: string;
            /** @description Empty unless the turn is the caller's. */
            legal: string[];
            /** @description Taking a move back would reveal something hidden. */
            noTakebacks?: boolean;
            /** @description Those in force. */
            options: {
                [key: string]: unknown;
            };
            /**
             * Format: int64
             * @description How many entries the round's record has. It never goes back.
             */
            ply: number;
            /** @description The round is played on from a review. */
            practice?: boolean;
            /** Format: int64 */
            round: number;
            scores: number[];
            seats: components["schemas"]["SeatView"][];
            /** @enum {string} */
            status: "waiting" | "playing" | "over";
            /**
             * Format: int64
             * @description The seat to move, or -1.
             */
            turn: number;
            /**
             * Format: date-time
             * @description When a round last began or ended, or the seats changed.
             */
            updated: string;
            /**
             * Format: int64
             * @description Rises when anything but the ply changes. Of two tables, the later has the higher version, or else the higher ply.
             */
            version: number;
            /** @description The game's own view, which is empty while the table waits. */
            view: unknown;
            /**
             * Format: int64
             * @description The seat through whose eyes view and events are seen, or -1 for a spectator.
             */
            viewer: number;
            /** @description The seats that share first place: all in a draw, none when a solo round is lost. */
            winners: number[];
            /** @description The caller's seats. */
            you: number[];
        };
        TableList: {
            /** @description The most recently changed first, without their events. */
            tables: components["schemas"]["Table"][];
        };
        Tally: {
            /** Format: int64 */
            draws: number;
            /** Format: int64 */
            losses: number;
            /** Format: int64 */
            wins: number;
        };
        TictactoeEvent: {
            cell?: string;
            /** @description The lines that won, each from end to end. */
            lines?: string[][];
            /**
             * Format: int64
             * @description Who made the mark.
             */
            seat: number;
            /** @enum {string} */
            type: "mark" | "win" | "draw";
        };
        TictactoeView: {
            /** @description Row by row from the top left: x for seat 0, o for seat 1, and a dot for a free cell. */
            cells: string;
            /** Format: int64 */
            height: number;
            /** @description The cell marked last. */
            last?: string;
            /**
             * Format: int64
             * @description How many marks in a row win.
             */
            line: number;
            /** Format: int64 */
            width: number;
            /** @description The winning lines, each from end to end. */
            won?: string[][];
        };
        Transfer: {
            /** Format: date-time */
            expires: string;
            secret: string;
        };
        TriadCard: {
            /** @description As moves name it, such as 1A53 or 2345:fire. */
            code: string;
            element?: string;
            /** Format: int64 */
            id?: number;
            /** Format: int64 */
            level?: number;
            name?: string;
            /** @description Top, right, bottom and left, from 1 to 10. */
            ranks: number[];
        };
        TriadCardsRecord: {
            /** Format: int64 */
            draws: number;
            /** Format: int64 */
            losses: number;
            /** @description One of the wins took no hint or takeback. */
            unaided: boolean;
            /** Format: int64 */
            wins: number;
        };
        TriadCardsRival: {
            avatar: string;
            /** @description The bot that must sit in the rival's seat. */
            bot: string;
            /** @description The cards that the rival draws a hand from. */
            deck: number[];
            /** Format: int64 */
            hand: number;
            id: string;
            name: string;
            /** @enum {string} */
            reveal: "all" | "three" | "none";
            /** @description The switches that are on. */
            rules: string[];
            /** @enum {string} */
            trade: "one" | "diff" | "direct" | "all";
        };
        TriadCell: {
            /**
             * Format: int64
             * @description What Elemental, Ascension or Descension adds to the card's ranks.
             */
            bonus?: number;
            card?: components["schemas"]["TriadCard"];
            element?: string;
            /**
             * Format: int64
             * @description Of the card, if there is one.
             */
            owner: number;
        };
        TriadCollection: {
            /** @description Whether the deck keeps choosing the best cards by itself. */
            bestDeck: boolean;
            /** @description The whole set, by id. */
            cards: components["schemas"]["TriadEntry"][];
            /** @description In order. A hand of five is the first five, and a short deck is made up with the best of the rest. */
            deck: number[];
            ladder: components["schemas"]["TriadRung"][];
            /** @description Where cards are staked. */
            tables: string[];
        };
        TriadDeckChange: {
            /** @description Up to six cards, in order. An empty deck is the best one. */
            deck: number[];
        };
        TriadEntry: {
            card: components["schemas"]["TriadCard"];
            /**
             * Format: int64
             * @description Copies, with those that are staked.
             */
            owned: number;
            /** Format: int64 */
            staked: number;
        };
        TriadEvent: {
            /**
             * Format: int64
             * @description With which the card fights (place).
             */
            bonus?: number;
            /** @description Placed, flipped or taken. */
            cards?: components["schemas"]["TriadCard"][];
            /** @description Where each of the cards lies (place, flip). */
            cells?: number[];
            /** @description The cell from which each card was flipped. */
            from?: number[];
            /**
             * @description What flipped the cards.
             * @enum {string}
             */
            rule?: "same" | "plus" | "capture" | "combo";
            /** @description Once the grid is full. */
            scores?: number[];
            /**
             * Format: int64
             * @description Who starts (deal, replay), acts (place, flip, take) or leads (full; -1 in a draw).
             */
            seat: number;
            /** @description The slot played (place), or each seat's that changed sides (swap). */
            slots?: number[];
            /** @enum {string} */
            type: "deal" | "swap" | "place" | "flip" | "full" | "replay" | "take";
        };
        TriadHand: {
            cards: components["schemas"]["TriadHeld"][];
            /**
             * @description Why these are not the player's deck.
             * @enum {string}
             */
            note?: "stand-ins" | "lent";
        };
        TriadHeld: {
            /** Format: int64 */
            bonus?: number;
            /** @description Absent if it is face down. */
            card?: components["schemas"]["TriadCard"];
            /** @description Order or Chaos makes it the card to play now. */
            forced?: boolean;
            /** @description Whether everyone sees it. */
            public: boolean;
            /**
             * Format: int64
             * @description Its place at the deal, from 0.
             */
            slot: number;
        };
        TriadRung: {
            /** @description Whether every rival below has been beaten. */
            open: boolean;
            record: components["schemas"]["TriadCardsRecord"];
            rival: components["schemas"]["TriadCardsRival"];
        };
        TriadTrade: {
            /**
             * Format: int64
             * @description How many cards the winner has yet to choose.
             */
            picks: number;
            /** @description The most cards that each seat can end up short. */
            risk: number[];
            /** @enum {string} */
            rule: "one" | "diff" | "direct" | "all";
            /** @description The cards that each seat brought; empty until the grid is full. */
            staked: components["schemas"]["TriadCard"][][];
            /** @description The cards that each seat has taken from the other. */
            taken: components["schemas"]["TriadCard"][][];
        };
        TriadView: {
            /** @description Nine, row by row. */
            cells: components["schemas"]["TriadCell"][];
            /**
             * Format: int64
             * @description The size of a hand at the deal.
             */
            dealt: number;
            hands: components["schemas"]["TriadHand"][];
            /** @enum {string} */
            phase: "playing" | "picking" | "over";
            /**
             * Format: int64
             * @description How often Sudden Death has dealt again.
             */
            replays: number;
            /** @description The switches that are on. */
            rules: string[];
            /** @description Absent unless the round is for keeps. */
            trade?: components["schemas"]["TriadTrade"];
            /** Format: int64 */
            turn: number;
        };
        Update: {
            /** @description For each seat, whether its player is connected. */
            connected?: boolean[];
            reaction?: components["schemas"]["Reaction"];
            /** @description With every event of the round the first time, and afterwards only the new ones. */
            table?: components["schemas"]["Table"];
            /** @enum {string} */
            type: "table" | "presence" | "reaction" | "gone";
        };
        Value: {
            best: boolean;
            /** @description False for an estimate. */
            exact: boolean;
            move: string;
            /** @enum {string} */
            outcome: "win" | "draw" | "loss" | "unknown";
            /**
             * Format: int64
             * @description On the game's own scale; higher is better.
             */
            score: number;
            /** @description Such as "wins in 7". */
            words: string;
        };
        WhichRound: {
            /**
             * Format: int64
             * @description The table's present round.
             */
            round: number;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Advice = components['schemas']['Advice'];
export type Agreeing = components['schemas']['Agreeing'];
export type Analysis = components['schemas']['Analysis'];
export type Arrangement = components['schemas']['Arrangement'];
export type Attempt = components['schemas']['Attempt'];
export type Attempted = components['schemas']['Attempted'];
export type Claim = components['schemas']['Claim'];
export type ClockView = components['schemas']['ClockView'];
export type Entry = components['schemas']['Entry'];
export type Event = components['schemas']['Event'];
export type Export = components['schemas']['Export'];
export type ExportedTable = components['schemas']['ExportedTable'];
export type Face = components['schemas']['Face'];
export type FoundTable = components['schemas']['FoundTable'];
export type FourinarowEvent = components['schemas']['FourinarowEvent'];
export type FourinarowView = components['schemas']['FourinarowView'];
export type Frame = components['schemas']['Frame'];
export type FrameList = components['schemas']['FrameList'];
export type Game = components['schemas']['Game'];
export type GameList = components['schemas']['GameList'];
export type GofishAsk = components['schemas']['GofishAsk'];
export type GofishEvent = components['schemas']['GofishEvent'];
export type GofishHand = components['schemas']['GofishHand'];
export type GofishView = components['schemas']['GofishView'];
export type Heartbeat = components['schemas']['Heartbeat'];
export type Identity = components['schemas']['Identity'];
export type Joining = components['schemas']['Joining'];
export type Knowledge = components['schemas']['Knowledge'];
export type Mark = components['schemas']['Mark'];
export type MemoryBestTime = components['schemas']['MemoryBestTime'];
export type MemoryBestTimes = components['schemas']['MemoryBestTimes'];
export type MemoryCard = components['schemas']['MemoryCard'];
export type MemoryEvent = components['schemas']['MemoryEvent'];
export type MemoryShown = components['schemas']['MemoryShown'];
export type MemoryView = components['schemas']['MemoryView'];
export type Move = components['schemas']['Move'];
export type Option = components['schemas']['Option'];
export type Password = components['schemas']['Password'];
export type Pausing = components['schemas']['Pausing'];
export type Place = components['schemas']['Place'];
export type Player = components['schemas']['Player'];
export type Problem = components['schemas']['Problem'];
export type Profile = components['schemas']['Profile'];
export type Query = components['schemas']['Query'];
export type Range = components['schemas']['Range'];
export type Reacting = components['schemas']['Reacting'];
export type Reaction = components['schemas']['Reaction'];
export type Result = components['schemas']['Result'];
export type Retry = components['schemas']['Retry'];
export type Review = components['schemas']['Review'];
export type ReviewMove = components['schemas']['ReviewMove'];
export type RoomInfo = components['schemas']['RoomInfo'];
export type RoundList = components['schemas']['RoundList'];
export type RoundRecord = components['schemas']['RoundRecord'];
export type Seat = components['schemas']['Seat'];
export type SeatView = components['schemas']['SeatView'];
export type SocketError = components['schemas']['SocketError'];
export type SocketRequest = components['schemas']['SocketRequest'];
export type Summary = components['schemas']['Summary'];
export type Table = components['schemas']['Table'];
export type TableList = components['schemas']['TableList'];
export type Tally = components['schemas']['Tally'];
export type TictactoeEvent = components['schemas']['TictactoeEvent'];
export type TictactoeView = components['schemas']['TictactoeView'];
export type Transfer = components['schemas']['Transfer'];
export type TriadCard = components['schemas']['TriadCard'];
export type TriadCardsRecord = components['schemas']['TriadCardsRecord'];
export type TriadCardsRival = components['schemas']['TriadCardsRival'];
export type TriadCell = components['schemas']['TriadCell'];
export type TriadCollection = components['schemas']['TriadCollection'];
export type TriadDeckChange = components['schemas']['TriadDeckChange'];
export type TriadEntry = components['schemas']['TriadEntry'];
export type TriadEvent = components['schemas']['TriadEvent'];
export type TriadHand = components['schemas']['TriadHand'];
export type TriadHeld = components['schemas']['TriadHeld'];
export type TriadRung = components['schemas']['TriadRung'];
export type TriadTrade = components['schemas']['TriadTrade'];
export type TriadView = components['schemas']['TriadView'];
export type Update = components['schemas']['Update'];
export type Value = components['schemas']['Value'];
export type WhichRound = components['schemas']['WhichRound'];
export type $defs = Record<string, never>;
export interface operations {
    findCode: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                code: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FoundTable"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listGames: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameList"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    analyse: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Query"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Analysis"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Player"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setProfile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Profile"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Player"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    export: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Export"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getKept: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    editKept: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": unknown;
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTables: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableList"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    newTransfer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Transfer"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    newPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Profile"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Identity"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    claim: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Claim"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Identity"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRoom: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoomInfo"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    unlock: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Password"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    newTable: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Arrangement"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTable: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    arrange: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Arrangement"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    agree: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Agreeing"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    hint: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Place"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Advice"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    join: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Joining"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    leave: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    watch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The messages that come down the socket. */
            101: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Update"] | components["schemas"]["Heartbeat"] | components["schemas"]["SocketError"];
                };
            };
        };
    };
    move: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Move"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    pause: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Pausing"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    react: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Reacting"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    rematch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WhichRound"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resign: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WhichRound"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRounds: {
        parameters: {
            query?: {
                /** @description List the rounds numbered below this one; by default, the latest. */
                before?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoundList"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRecord: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                n: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoundRecord"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    try: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                n: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Attempt"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Attempted"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getFrames: {
        parameters: {
            query?: {
                /** @description A seat; -1 for a spectator; -2 to show everything; -3 for whichever seat is to move. */
                eyes?: number;
            };
            header?: never;
            path: {
                id: string;
                n: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FrameList"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    practise: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                n: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Retry"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getReview: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                n: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    nameGuest: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                seat: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Profile"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    lend: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                seat: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    reclaim: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                seat: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    reissue: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                seat: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    takeBack: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Place"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            /** @description Error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
