// Code generated from the Go types by `make types`. DO NOT EDIT.

export interface paths {
    "/clubs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start a club, as its organiser */
        post: operations["newClub"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/clubs/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Look at a club that you organise or are in */
        get: operations["getClub"];
        put?: never;
        post?: never;
        /** Delete a club with its names, tournaments and tables */
        delete: operations["deleteClub"];
        options?: never;
        head?: never;
        /** Rename a club, open or close its door, or start a season */
        patch: operations["setClub"];
        trace?: never;
    };
    "/clubs/{id}/door": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Look at the way in to a club */
        get: operations["getDoor"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/clubs/{id}/invitation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make a secret with which one other player can organise */
        post: operations["inviteOrganiser"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/clubs/{id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Join under a new name, or a free one from the class list */
        post: operations["joinClub"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/clubs/{id}/knock": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ask to be let in as a member who exists; an empty name withdraws that */
        post: operations["knock"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/clubs/{id}/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop being a member */
        post: operations["leaveClub"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/clubs/{id}/lobby": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Learn where to play, in a reply that is small enough to ask for every second */
        get: operations["getLobby"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/clubs/{id}/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add a class list, from which pupils take their names */
        post: operations["addMembers"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/clubs/{id}/members/{member}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove a member */
        delete: operations["removeMember"];
        options?: never;
        head?: never;
        /** Rename a member */
        patch: operations["renameMember"];
        trace?: never;
    };
    "/clubs/{id}/members/{member}/answer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Pass a member to whoever knocked, or turn them away */
        post: operations["answerKnock"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/clubs/{id}/organisers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Become an organiser, with an invitation */
        post: operations["becomeOrganiser"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/clubs/{id}/organisers/{organiser}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove an organiser, unless they are the last */
        delete: operations["dismissOrganiser"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/clubs/{id}/tournaments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start a tournament with every member */
        post: operations["newTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/clubs/{id}/wall": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the code, the standings and the boards in play */
        get: operations["getWall"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/codes/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find a table or a club by its short code */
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
    "/games/{game}/options": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Learn what chosen options come to, without opening a table */
        post: operations["prepareOptions"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/games/{game}/puzzles/daily": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get everyone's puzzle of the day */
        get: operations["dailyPuzzle"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/games/{game}/puzzles/next": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Get the puzzle that fits you now */
        post: operations["nextPuzzle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/games/{game}/puzzles/themes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the themes of a game's puzzles */
        get: operations["listThemes"];
        put?: never;
        post?: never;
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
    "/me/clubs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the clubs that you organise or are in */
        get: operations["listClubs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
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
    "/me/kept/{game}/advice": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ask about what you keep, such as which deck to play */
        post: operations["adviseOnKept"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/mistakes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count your own mistakes that have come back as puzzles */
        get: operations["countMistakes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/progress": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read your record, rating and puzzles in each game */
        get: operations["getProgress"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/results": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List how your rounds ended, even at tables that are gone */
        get: operations["listResults"];
        put?: never;
        post?: never;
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
    "/owner/backup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download the room as a SQLite file, hidden cards included */
        get: operations["backUp"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/owner/clubs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List or search the clubs, with their sizes */
        get: operations["listAllClubs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/owner/clubs/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a club with its names, tournaments and tables */
        delete: operations["deleteAnyClub"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/owner/clubs/{id}/organisers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give a club a new organiser */
        post: operations["appointOrganiser"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/owner/idle": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count what --keep-days would delete */
        get: operations["previewIdle"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/owner/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the players, or search them by name */
        get: operations["findPlayers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/owner/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Look at a player, with their clubs */
        get: operations["getPlayer"];
        put?: never;
        post?: never;
        /** Delete a player, as they could themselves */
        delete: operations["deletePlayer"];
        options?: never;
        head?: never;
        /** Rename a player, or lock or unlock their name */
        patch: operations["renamePlayer"];
        trace?: never;
    };
    "/owner/players/{id}/recovery": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make a secret with which one device can become a player */
        post: operations["newRecovery"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/owner/room": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See who is playing, the rounds of each day and the size of the data */
        get: operations["glanceAtRoom"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/owner/sets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List or search everyone's sets, with their sizes */
        get: operations["listAllSets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/owner/sets/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a set with its photos */
        delete: operations["deleteAnySet"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/photos": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Store a photo for a set */
        post: operations["addPhoto"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/photos/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a photo */
        get: operations["getPhoto"];
        put?: never;
        post?: never;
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
        /** Become the player whom a transfer or a recovery link is for */
        post: operations["claim"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/puzzles/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a puzzle, without its answer */
        get: operations["getPuzzle"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/puzzles/{id}/solution": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give up a puzzle, and see its solution */
        post: operations["giveUpPuzzle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/puzzles/{id}/tries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Try moves in a puzzle */
        post: operations["tryPuzzle"];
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
    "/sets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the sets that you have made */
        get: operations["listSets"];
        put?: never;
        /** Make a set */
        post: operations["createSet"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sets/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Read a list into pairs, and store nothing */
        post: operations["previewSet"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sets/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a set */
        get: operations["getSet"];
        /** Change a set that you made */
        put: operations["replaceSet"];
        post?: never;
        /** Delete a set that you made, with its photos */
        delete: operations["deleteSet"];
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
    "/tables/{id}/attend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Say that a solo round's clock is on screen; it then pauses when these stop */
        post: operations["attend"];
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
    "/tables/{id}/put-away": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Put a finished table away until its next round, or bring it back */
        post: operations["putAway"];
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
        /** Say that you have seen the reactions that waited for you */
        delete: operations["seeReactions"];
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
    "/tables/{id}/rounds/{n}/study": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Have your errors in a round come back as puzzles */
        post: operations["study"];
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
        /** Have a bot stand in for another player who is absent */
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
    "/tables/{id}/updates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Follow a table over plain HTTP, by asking again and again */
        get: operations["poll"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tournaments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a tournament's boards and standings, and where you are to play */
        get: operations["getTournament"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tournaments/{id}/boards/{table}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set a board's result, and stop any round in play there */
        put: operations["correctResult"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tournaments/{id}/end": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End a tournament now; rounds in play do not count */
        post: operations["endTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tournaments/{id}/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop or restart the pairing and the clocks */
        post: operations["pauseTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tournaments/{id}/return": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Be paired again, after not turning up for a round */
        post: operations["returnToTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tournaments/{id}/standings.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download the standings, as an organiser */
        get: operations["getStandings"];
        put?: never;
        post?: never;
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
        AddedPhoto: {
            /** @description For the photo of a side. It is dropped unless a set that shows it is saved within a day. */
            id: string;
        };
        Advice: {
            /** @description False for an estimate. */
            exact: boolean;
            /** @description A forced win that starts with the move, with both sides' moves. Only some games give it. */
            line?: string[];
            marks?: components["schemas"]["Mark"][];
            message: components["schemas"]["Message"];
            move: string;
            /** @description The message in English, with {0}, {1}… in place of the seats' names. */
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
        Answer: {
            admit: boolean;
            /**
             * Format: int64
             * @description The knock's.
             */
            number: number;
        };
        Appointment: {
            /** @description The club's other organisers stop being so. */
            alone?: boolean;
            /** @description Their id. */
            player: string;
        };
        Arrangement: {
            clock?: components["schemas"]["MoveLimit"];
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
        Board: {
            /** @description An organiser set the points. */
            corrected?: boolean;
            /** @description In the order of the seats, with null for a bot. */
            members: (string | null)[];
            over: boolean;
            /** @description By seat. A round that was stopped has none. */
            points?: number[];
            /**
             * Format: int64
             * @description The tournament's. At the table it is round 1.
             */
            round: number;
            table: string;
        };
        ChosenOptions: {
            options?: {
                [key: string]: unknown;
            };
            /** @description As when opening a table. */
            seats: string[];
        };
        Claim: {
            secret: string;
        };
        ClassList: {
            /** @description One name a line. */
            text: string;
        };
        ClockView: {
            paused: boolean;
            /** Format: int64 */
            remainingMs: number;
        };
        Club: {
            /** @description Nobody comes in unless an organiser lets them. */
            closed?: boolean;
            code: string;
            id: string;
            /** @description For organisers: who is asking to be let in. */
            knocks?: components["schemas"]["Knock"][];
            /** @description In the order in which they came. */
            members: components["schemas"]["Member"][];
            name: string;
            /** @description Whether the caller organises. */
            organiser?: boolean;
            /** @description For organisers. */
            organisers?: components["schemas"]["Organiser"][];
            /** @description The sum of the tournaments that have ended since the season began. */
            season: components["schemas"]["SeasonRow"][];
            /** @description Newest first. */
            tournaments: components["schemas"]["PastTournament"][];
            /**
             * Format: int64
             * @description Rises with every change to the club or its tournaments.
             */
            version: number;
            /** @description The caller's member id. */
            you?: string;
        };
        ClubList: {
            clubs: components["schemas"]["Listed"][];
        };
        ClubName: {
            name: string;
        };
        ClubPage: {
            /** @description By name. */
            clubs: components["schemas"]["Overview"][];
            /** @description Send it as before, for more. */
            next?: string;
        };
        Correction: {
            /** @description For each seat: 1, 0.5 or 0. Together they are 1 at most. */
            points: number[];
        };
        DayOfPlay: {
            /**
             * Format: date-time
             * @description Its start, in UTC.
             */
            day: string;
            /** Format: int64 */
            rounds: number;
        };
        Door: {
            closed?: boolean;
            id: string;
            /** @description The caller is an organiser or a member. */
            inside?: boolean;
            /** @description The caller's, until it is answered. */
            knock?: components["schemas"]["Knock"];
            name: string;
            /** @description To tap. Empty for outsiders while the door is closed. */
            names: components["schemas"]["DoorName"][];
        };
        DoorName: {
            /** @description Nobody has taken it yet. Any other needs a knock. */
            free?: boolean;
            name: string;
        };
        Draft: {
            /** @description Whether the first row is a heading. Worked out from the text unless it is given. */
            heading?: boolean;
            languages?: components["schemas"]["Languages"];
            /** @description By default the list's title, or else its first word. */
            name?: string;
            /** @description Pairs that need no reading, such as those with photos. */
            pairs?: components["schemas"]["Pair"][];
            /**
             * @description What stands between the two cards of a pair. Worked out from the text unless it is given.
             * @enum {string}
             */
            separator?: "tab" | "equals" | "arrow" | "dash" | "semicolon" | "bar" | "colon" | "comma" | "hyphen" | "slash" | "space" | "none";
            /** @description A list with a pair or a single word on each line. */
            text?: string;
        };
        DueMistakes: {
            /**
             * Format: int64
             * @description In all games.
             */
            count: number;
            /** @description The first that has any. Its next puzzle is one of them. */
            game?: string;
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
            /**
             * Format: date-time
             * @description When the entry was stored. Older entries have none.
             */
            time?: string;
        };
        Event: {
            /**
             * Format: int64
             * @description With a bot's move, how many positions it searched.
             */
            considered?: number;
            /** @description An event of the game's own. */
            data?: unknown;
            /** @description With resign: it was the move clock that ran out. */
            outOfTime?: boolean;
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
            /** @description A bot made the move, in a person's seat that was lent or had resigned. */
            standIn?: boolean;
            /**
             * @description In place of data, what a seat did outside the game's rules.
             * @enum {string}
             */
            type?: "resign" | "abandon" | "hint" | "takeback" | "lend" | "reclaim" | "reissue" | "join";
        };
        Export: {
            clubs: components["schemas"]["ExportedClub"][];
            /**
             * Format: date-time
             * @description When the player came. Only a server keeps this.
             */
            created?: string;
            /** @description By game. */
            kept: {
                [key: string]: unknown;
            };
            /** @description By game: puzzles solved, and mistakes that come back. */
            notebooks: {
                [key: string]: components["schemas"]["Notebook"];
            };
            /** @description The JPEG file of each, by its id. */
            photos: {
                [key: string]: string;
            };
            player: components["schemas"]["Player"];
            /** @description Newest first. */
            results: components["schemas"]["RoundResult"][];
            /**
             * Format: date-time
             * @description The start of the last day on which they came. Only a server keeps this.
             */
            seen?: string;
            sets: components["schemas"]["SavedSet"][];
            tables: components["schemas"]["ExportedTable"][];
        };
        ExportedClub: {
            id: string;
            member?: components["schemas"]["Member"];
            name: string;
            organiser?: boolean;
            /** @description A tournament is under way. */
            playing?: boolean;
            /** @description Those that are over, with the player's own standing or, for an organiser, everyone's. */
            tournaments: components["schemas"]["ExportedTournament"][];
        };
        ExportedTable: {
            /** @description The player has left this table, and the rounds are those in which they had a seat. */
            left?: boolean;
            rounds: components["schemas"]["RoundRecord"][];
            table: components["schemas"]["Table"];
        };
        ExportedTournament: {
            /** @enum {string} */
            format: "arena" | "swiss" | "round-robin" | "race";
            game: string;
            id: string;
            over: boolean;
            standings: components["schemas"]["Standing"][];
            /** Format: date-time */
            started: string;
            /** @description The names of those in first place, three at most. */
            winners: string[];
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
            /** @description The name for any language, where it is Parlor's and not a person's own. */
            message?: components["schemas"]["Message"];
            /** @description Empty for an open seat. */
            name: string;
        };
        Forecast: {
            /** Format: int64 */
            clubs: number;
            /** Format: int64 */
            days: number;
            /** Format: int64 */
            players: number;
            /**
             * Format: int64
             * @description Those that the players made.
             */
            sets: number;
            /**
             * Format: int64
             * @description Players who have been away as long, and stay for a table, a club or a set that does.
             */
            spared: number;
            /**
             * Format: int64
             * @description Those of the clubs included.
             */
            tables: number;
        };
        FoundTable: {
            /** @description The code is a club's, and so is the id. */
            club?: boolean;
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
            /** @description The name and avatar of each of bots. */
            levels: components["schemas"]["Face"][];
            name: string;
            options: components["schemas"]["Option"][];
            puzzles: boolean;
            seats: components["schemas"]["Range"];
        };
        GameList: {
            games: components["schemas"]["Game"][];
        };
        GameProgress: {
            /** @description The bots beaten without help, weakest first. */
            beaten: string[];
            game: string;
            /** @description The rating over time, oldest first, thinned out to at most 100 points. */
            history: components["schemas"]["RatingAt"][];
            /** @description The fixed rating of each of the game's bots. */
            ladder: number[];
            /** @description The ideas missed most in the latest rounds studied, the commonest first. */
            missed: components["schemas"]["MissedIdea"][];
            /** @description The bot to try next. */
            next: string;
            /** @description Absent for a game that has none. */
            puzzles?: components["schemas"]["PuzzleProgress"];
            /** @description Absent until a round has counted for it. */
            rating?: components["schemas"]["Rated"];
            /** @description Of every round but practice. */
            record: components["schemas"]["Outcomes"];
        };
        Glance: {
            /**
             * Format: int64
             * @description The players seen in the last seven days.
             */
            active: number;
            /**
             * Format: int64
             * @description Of the whole database.
             */
            bytes: number;
            /** Format: int64 */
            clubs: number;
            /** @description The last 30, oldest first. */
            days: components["schemas"]["DayOfPlay"][];
            /**
             * Format: int64
             * @description That of --keep-days, if it is set.
             */
            keepDays?: number;
            /** @description Up to 30 of those, the latest move first. */
            latest: components["schemas"]["PlayedTable"][];
            /** Format: int64 */
            players: number;
            /**
             * Format: int64
             * @description How many rounds in play have had a move in the last ten minutes.
             */
            playing: number;
            /** Format: int64 */
            sets: number;
            /** Format: int64 */
            tables: number;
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
        GomokuEvent: {
            cell?: string;
            /**
             * @description Of the stone, or the one chosen.
             * @enum {string}
             */
            colour?: "black" | "white";
            /** @description The lines that won, each from end to end. */
            lines?: string[][];
            /**
             * Format: int64
             * @description Who moved.
             */
            seat: number;
            /** @enum {string} */
            type: "stone" | "choose" | "add" | "win" | "draw";
        };
        GomokuView: {
            /**
             * Format: int64
             * @description The seat that has Black, or -1 until that is chosen.
             */
            black: number;
            /** @description Row by row from the top left: x for a black stone, o for a white one, and a dot for a free crossing. */
            cells: string;
            /** @description Whether six in a row win for nobody. */
            exactly: boolean;
            /** @description The stone placed last. */
            last?: string;
            /**
             * @description The colour of the next stone.
             * @enum {string}
             */
            next: "black" | "white";
            /**
             * @description What the opening rule asks for now, or play if nothing.
             * @enum {string}
             */
            phase: "centre" | "outside" | "place" | "choose" | "add" | "choose-again" | "play";
            /** @description The winning lines, each from end to end. */
            won?: string[][];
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
        Holding: {
            avatar: string;
            /** @description The level of the bot that has the seat, or that it is lent to. */
            bot?: string;
            /**
             * Format: int64
             * @description The ply of the first entry that is theirs. An event is theirs if its ply is above this.
             */
            from: number;
            /**
             * @description A guest shares the screen of the player in an earlier seat.
             * @enum {string}
             */
            kind: "player" | "guest" | "bot" | "open";
            /** @description The name for any language, where it is Parlor's and not a person's own. */
            message?: components["schemas"]["Message"];
            /** @description Empty for an open seat. */
            name: string;
            /** Format: int64 */
            seat: number;
        };
        Idea: {
            id: string;
            meaning: components["schemas"]["Message"];
            name: components["schemas"]["Message"];
        };
        Identity: {
            avatar: string;
            id: string;
            name: string;
            /** @description Only the room's owner can change the name. */
            nameLocked?: boolean;
            /**
             * Format: date-time
             * @description When a recovery link from the room's owner was last used to become this player.
             */
            recovered?: string;
            token: string;
        };
        Invitation: {
            /** @description It works once, for a week, and replaces any earlier one. */
            secret: string;
        };
        Joining: {
            /** @description Must be true at a table that plays for keeps. */
            forKeeps?: boolean;
        };
        Knock: {
            member: string;
            name: string;
            /**
             * Format: int64
             * @description Shown to the player and the organiser, who can so tell whose device is asking.
             */
            number: number;
        };
        Knowledge: {
            /** @description The messages in English, with {0}, {1}… in place of the seats' names. */
            facts: string[];
            marks?: components["schemas"]["Mark"][];
            messages: components["schemas"]["Message"][];
        };
        Languages: {
            /** @description A tag such as es or pt-BR. Without one, the side is not spoken. */
            a?: string;
            b?: string;
        };
        Line: {
            /** @description The position after each, as the judged seat would see it. */
            frames: components["schemas"]["Frame"][];
            /**
             * Format: int64
             * @description The moves are played from the position before this ply: the judged one, or the next if they show what an error allowed.
             */
            from: number;
            moves: string[];
        };
        Listed: {
            id: string;
            name: string;
            organiser?: boolean;
            /** @description A tournament is under way. */
            playing?: boolean;
        };
        Lobby: {
            /** @description The latest, with only the caller's boards, and only the ten leaders and the caller in its standings. */
            tournament?: components["schemas"]["Tournament"];
            /**
             * Format: int64
             * @description The club's.
             */
            version: number;
        };
        Mark: {
            /** @description A cell, column, card or seat, in the game's own notation. */
            at: string;
            /** @enum {string} */
            kind: "better" | "threat" | "known";
        };
        Member: {
            /** @description No player holds this name, so it is not paired. */
            absent?: boolean;
            avatar?: string;
            id: string;
            name: string;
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
            /**
             * @description With a set: which side of the pair it shows. Absent wherever face is.
             * @enum {string}
             */
            side?: "a" | "b";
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
            /**
             * @description With a set: the side of the card turned.
             * @enum {string}
             */
            side?: "a" | "b";
            /** @enum {string} */
            type: "deal" | "begin" | "turn" | "match" | "miss" | "swap" | "timeout";
        };
        MemoryLapse: {
            face: string;
            /** Format: int64 */
            seat: number;
            /** Format: int64 */
            times: number;
        };
        MemoryShown: {
            face: string;
            /** Format: int64 */
            id: number;
            /** @enum {string} */
            side?: "a" | "b";
        };
        MemoryView: {
            /** @description By place: the move "1" turns the first. */
            cards: components["schemas"]["MemoryCard"][];
            /** @description Those in this round, in alphabetical order. */
            faces: string[];
            /** @description With a set: the pairs that each seat missed, most often first. */
            lapses?: components["schemas"]["MemoryLapse"][];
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
            /** @description The pairs that were dealt, if they are a set's. A face is then the text of a pair's side a. */
            set?: components["schemas"]["Set"];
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
        Message: {
            /** @description Each is a number, a string, {seat}, a message {id, args}, or {list, type} with the type "and" or "or". */
            args: {
                [key: string]: unknown;
            };
            /** @description A key in the catalogue of each language. */
            id: string;
        };
        MissedIdea: {
            id: string;
            meaning: components["schemas"]["Message"];
            name: components["schemas"]["Message"];
            /** @description Whether it is the theme of any built-in puzzle. */
            puzzles: boolean;
            /** Format: int64 */
            rounds: number;
        };
        Mistake: {
            /**
             * Format: date-time
             * @description When it comes back. Absent once it is solved.
             */
            due?: string;
            /** Format: date-time */
            made: string;
            /**
             * Format: int64
             * @description How often it has come back and been missed.
             */
            misses?: number;
            puzzle: components["schemas"]["Puzzle"];
        };
        Move: {
            /** @description One of the table's legal moves. */
            move: string;
            /** Format: int64 */
            ply: number;
            /** Format: int64 */
            round: number;
        };
        MoveClockView: {
            /** Format: int64 */
            moveSeconds: number;
            /** @description The organiser has paused the tournament. */
            paused?: boolean;
            /**
             * Format: int64
             * @description For the seat to move. Absent while the clock does not run, as in a bot's turn.
             */
            remainingMs?: number;
        };
        MoveLimit: {
            /**
             * Format: int64
             * @description The time for each move of a person's. Running out loses.
             */
            moveSeconds: number;
        };
        MoverView: {
            /** @description Those of the move. */
            events: components["schemas"]["Event"][];
            /** Format: int64 */
            seat: number;
            view: unknown;
        };
        Naming: {
            name?: string;
            /** @description Whether the player is kept from changing it. */
            nameLocked?: boolean;
        };
        NewPhoto: {
            /** @description A JPEG or PNG file, upright. Only its pixels are kept. */
            data: string;
        };
        Notebook: {
            /**
             * Format: double
             * @description That of the puzzles that fit the player, from 1 to 10.
             */
            level?: number;
            /** @description Those that were first answered wrongly, whether or not they were solved later. */
            missed?: string[];
            /** @description Oldest first. */
            mistakes?: components["schemas"]["Mistake"][];
            /** @description The ids of built-in puzzles. */
            solved?: string[];
            /** @description The latest rounds, oldest first. */
            studied?: components["schemas"]["Studied"][];
        };
        Offer: {
            bot: string;
            harder: boolean;
        };
        Opponent: {
            bot?: string;
            /** @enum {string} */
            kind: "player" | "guest" | "bot";
            /** Format: int64 */
            score: number;
        };
        Option: {
            /** @description The values of a choice: all strings, or all numbers. */
            choices?: unknown[];
            default: unknown;
            /** @description The value that it always has in a tournament, if it is not the organiser's to choose. */
            inTournament?: unknown;
            /** @enum {string} */
            kind: "number" | "switch" | "choice" | "set";
            /** @description The message in English. */
            label: string;
            message: components["schemas"]["Message"];
            name: string;
            /** @description The bounds of a number. */
            range?: components["schemas"]["Range"];
        };
        OptionsInForce: {
            /** @description Every option, as a round with these seats would be played. */
            options: {
                [key: string]: unknown;
            };
        };
        Organiser: {
            id: string;
            name: string;
            you?: boolean;
        };
        Outcomes: {
            /** Format: int64 */
            draws: number;
            /** Format: int64 */
            losses: number;
            /** Format: int64 */
            wins: number;
        };
        Overview: {
            id: string;
            /** Format: int64 */
            members: number;
            name: string;
            organisers: components["schemas"]["Organiser"][];
            /** @description A tournament is under way. */
            playing?: boolean;
            /** Format: int64 */
            tournaments: number;
        };
        Pair: {
            a: components["schemas"]["Side"];
            b: components["schemas"]["Side"];
        };
        Password: {
            password: string;
        };
        PastTournament: {
            /** @enum {string} */
            format: "arena" | "swiss" | "round-robin" | "race";
            game: string;
            id: string;
            over: boolean;
            /** Format: date-time */
            started: string;
            /** @description The names of those in first place, three at most. */
            winners: string[];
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
        Plan: {
            /** @description By default, 30 seconds. */
            clock?: components["schemas"]["MoveLimit"];
            /** @enum {string} */
            format: "arena" | "swiss" | "round-robin" | "race";
            game: string;
            /** @description The tournament pauses after each round of a Swiss or a round robin. */
            manual?: boolean;
            /**
             * Format: double
             * @description Of an arena; by default, 15.
             */
            minutes?: number;
            /** @description Moves may take any time. */
            noClock?: boolean;
            /** @description One that the game fixes for tournaments is overruled. */
            options?: {
                [key: string]: unknown;
            };
            /**
             * Format: int64
             * @description Of a Swiss. By default, one more than it takes to leave one unbeaten.
             */
            rounds?: number;
        };
        PlayedTable: {
            game: string;
            /** @description Their names. */
            players: string[];
        };
        Player: {
            avatar: string;
            id: string;
            name: string;
            /** @description Only the room's owner can change the name. */
            nameLocked?: boolean;
            /**
             * Format: date-time
             * @description When a recovery link from the room's owner was last used to become this player.
             */
            recovered?: string;
        };
        PlayerClub: {
            id: string;
            name: string;
            /** @description The club would be deleted with the player. */
            onlyOrganiser?: boolean;
        };
        PlayerDetail: {
            avatar: string;
            clubs: components["schemas"]["PlayerClub"][];
            /** Format: date-time */
            created: string;
            id: string;
            name: string;
            /** @description Only the room's owner can change the name. */
            nameLocked?: boolean;
            /** @description What they are called as a member of clubs. */
            namesInClubs?: string[];
            /**
             * Format: date-time
             * @description When a recovery link from the room's owner was last used to become this player.
             */
            recovered?: string;
            /**
             * Format: date-time
             * @description The start of the last day, in UTC, on which the player came.
             */
            seen: string;
            /**
             * Format: int64
             * @description How many they have made.
             */
            sets: number;
            /**
             * Format: int64
             * @description How many they are at.
             */
            tables: number;
        };
        PlayerPage: {
            /** @description Send it as before, for more. */
            next?: string;
            /** @description The newest first. */
            players: components["schemas"]["Resident"][];
        };
        Polled: {
            /** @description Send this as after in the next poll. */
            cursor: string;
            /** @description What a socket would have brought. Empty if nothing happened for 15 seconds. */
            updates: components["schemas"]["Update"][];
        };
        Preview: {
            /** @description Whether anything above the pairs was left out. */
            heading: boolean;
            languages: components["schemas"]["Languages"];
            name: string;
            /** @description What was left out. */
            notes: components["schemas"]["Remark"][];
            pairs: components["schemas"]["Pair"][];
            /** @description What keeps the draft from being saved. */
            problems: components["schemas"]["Remark"][];
            /** @description The one by which the text was read. */
            separator: string;
        };
        Problem: {
            /** @description Why the request was refused, in English words for a player. */
            detail: string;
            /** @description The detail as data, for any language. */
            message: components["schemas"]["Message"];
            /** Format: int64 */
            status: number;
            title: string;
        };
        Profile: {
            avatar?: string;
            name?: string;
        };
        Progress: {
            games: components["schemas"]["GameProgress"][];
        };
        PuttingAway: {
            away: boolean;
        };
        Puzzle: {
            /** @enum {string} */
            goal: "win" | "save";
            id?: string;
            /** Format: int64 */
            level: number;
            options?: {
                [key: string]: unknown;
            };
            position: string;
            solution: string[];
            theme: string;
            /** Format: int64 */
            within?: number;
        };
        PuzzleAnswer: {
            /** @description Both sides' moves from the puzzle's position up to the one that is answered. */
            before: string[];
            /** @description The position after each move of the line. */
            frames: components["schemas"]["Frame"][];
            /** @description That move, the reply, and for a wrong move what follows. */
            line: string[];
            marks: components["schemas"]["Mark"][];
            message?: components["schemas"]["Message"];
            /** @description The other side's answer, or empty if there is none. */
            reply: string;
            right: boolean;
            solved: boolean;
            /** @description The message in English. It is empty for a right move that does not yet solve the puzzle. */
            why: string;
        };
        PuzzleProgress: {
            /**
             * Format: int64
             * @description The player's own mistakes that have come back.
             */
            due: number;
            /**
             * Format: int64
             * @description That of the next one.
             */
            level: number;
            /**
             * Format: int64
             * @description Of the built-in ones.
             */
            solved: number;
            /** Format: int64 */
            total: number;
            /**
             * Format: int64
             * @description Those that will come back later.
             */
            waiting: number;
        };
        PuzzleSolution: {
            /** @description The position after each. */
            frames: components["schemas"]["Frame"][];
            /** @description Both sides'. */
            moves: string[];
        };
        PuzzleTask: {
            frame: components["schemas"]["Frame"];
            game: string;
            /** @enum {string} */
            goal: "win" | "save";
            id: string;
            /** @description The theme's name and meaning. */
            idea: components["schemas"]["Idea"];
            /**
             * Format: int64
             * @description From 1 to 10.
             */
            level: number;
            /**
             * Format: date-time
             * @description For a mistake of the caller's own, when it was made. Nobody else can open it.
             */
            made?: string;
            /** @description The goal, in words. */
            message: components["schemas"]["Message"];
            options: {
                [key: string]: unknown;
            };
            /** @description In the game's own notation. The solver is to move. */
            position: string;
            /** @description The caller has solved it before. */
            solved?: boolean;
            /** @description The message in English. */
            task: string;
            theme: string;
            /**
             * Format: int64
             * @description The most moves that the win to be made, or escaped, may take.
             */
            within?: number;
        };
        PuzzleTheme: {
            /** Format: int64 */
            count: number;
            id: string;
            meaning: components["schemas"]["Message"];
            name: components["schemas"]["Message"];
        };
        PuzzleTry: {
            /** @description Without the replies. The last is answered, or else the first that is wrong. */
            moves: string[];
        };
        Query: {
            /**
             * Format: int64
             * @description The seat that made the first move, unless the position itself says whose turn it is.
             */
            first?: number;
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
        Rated: {
            /** Format: int64 */
            deviation: number;
            /** @description The bot whose rating is nearest. */
            like: string;
            /** @description Too few rounds have counted for it to mean much. */
            provisional: boolean;
            /**
             * Format: int64
             * @description How many have counted: those against one bot, without help.
             */
            rounds: number;
            /**
             * Format: int64
             * @description Glicko-2, where the medium bot is 1200.
             */
            value: number;
        };
        RatingAt: {
            /** Format: date-time */
            at: string;
            /** Format: int64 */
            rating: number;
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
        Rearrangement: {
            clock?: components["schemas"]["MoveLimit"];
            game: string;
            options?: {
                [key: string]: unknown;
            };
            /** @description Each is me, open or bot:NAME. When a table is rearranged, seat:N keeps the player who has seat N. */
            seats: string[];
            /**
             * Format: int64
             * @description The table's version when this was chosen. If someone has sat down since, it is refused with 409.
             */
            version?: number;
        };
        Remark: {
            detail: string;
            /** @description Of the text, counted from 1. */
            lines: number[];
            message: components["schemas"]["Message"];
        };
        Resident: {
            avatar: string;
            /** Format: date-time */
            created: string;
            id: string;
            name: string;
            /** @description Only the room's owner can change the name. */
            nameLocked?: boolean;
            /** @description What they are called as a member of clubs. */
            namesInClubs?: string[];
            /**
             * Format: date-time
             * @description When a recovery link from the room's owner was last used to become this player.
             */
            recovered?: string;
            /**
             * Format: date-time
             * @description The start of the last day, in UTC, on which the player came.
             */
            seen: string;
        };
        Resigning: {
            /**
             * Format: int64
             * @description The table's present round.
             */
            round: number;
            /**
             * Format: int64
             * @description One of the caller's seats. By default, the one to move, or else the first still playing.
             */
            seat?: number;
        };
        Result: {
            abandoned?: boolean;
            resigned?: number[];
            scores: number[];
            winners: number[];
        };
        ResultPage: {
            /** @description Send this as before for the next page. The last page has none. */
            next?: string;
            /** @description Newest first. */
            results: components["schemas"]["RoundResult"][];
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
            /**
             * Format: int64
             * @description The ply that the review opens at: the error that there is most to learn from.
             */
            lesson?: number;
            /** @description The same for each seat, or -1 for one that made no error. */
            lessons?: number[];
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
            /**
             * Format: int64
             * @description How many plies the mover had to look ahead, where that is known.
             */
            depth?: number;
            /** @description False for an estimate. */
            exact: boolean;
            /** @description It was no choice, as when it starts a clock, so its verdict means nothing. */
            formality?: boolean;
            /** @description The id of the idea that it missed or, as the only good move, found. */
            idea?: string;
            ideaMeaning?: components["schemas"]["Message"];
            ideaName?: components["schemas"]["Message"];
            /** @description What that bot knew, in a game with hidden cards. */
            knew?: components["schemas"]["Knowledge"];
            line?: components["schemas"]["Line"];
            marks: components["schemas"]["Mark"][];
            /** @description The same as why, for any language. Absent when why is empty. */
            message?: components["schemas"]["Message"];
            move: string;
            /** @description It was the only good move. */
            only?: boolean;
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
            /** @description The room has an owner's page. */
            owner?: boolean;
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
            /** @description Who had each seat at the deal, then each who took one over. */
            holdings: components["schemas"]["Holding"][];
            moves: components["schemas"]["Entry"][];
            options: {
                [key: string]: unknown;
            };
            /** @description Who had each seat last. The result is theirs. */
            players: components["schemas"]["Face"][];
            practice?: boolean;
            /**
             * Format: int64
             * @description In a practice round, how many of the moves were taken over from the round that it plays on from.
             */
            practiceFrom?: number;
            result?: components["schemas"]["Result"];
            /** Format: int64 */
            round: number;
            /** Format: int64 */
            rulesVersion: number;
            seats: components["schemas"]["Seat"][];
            seed: string;
            /** @description The pairs that the round was dealt, if its options choose a set. */
            set?: components["schemas"]["Set"];
            /** @description The seats among players that were the caller's. */
            you: number[];
        };
        RoundResult: {
            /** @description The round was practice, or had a hint, a takeback, a stand-in or a seat that changed hands. */
            assisted: boolean;
            /** Format: date-time */
            ended: string;
            game: string;
            opponents: components["schemas"]["Opponent"][];
            options: {
                [key: string]: unknown;
            };
            /** @enum {string} */
            outcome: "win" | "draw" | "loss";
            practice?: boolean;
            /** Format: int64 */
            round: number;
            /** Format: int64 */
            score: number;
            /** Format: int64 */
            seat: number;
            /** @description The table may be gone. */
            table: string;
        };
        SavedSet: {
            /** Format: date-time */
            changed: string;
            id: string;
            languages: components["schemas"]["Languages"];
            /** @description Whether the caller made it, and so may change it. */
            mine: boolean;
            name: string;
            pairs: components["schemas"]["Pair"][];
        };
        SeasonRow: {
            /**
             * Format: int64
             * @description Tournaments won.
             */
            firsts: number;
            member: string;
            name: string;
            /**
             * Format: int64
             * @description By points, and then by firsts.
             */
            place: number;
            /** Format: double */
            points: number;
            /** Format: int64 */
            tournaments: number;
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
            /** @description The name for any language, where it is Parlor's and not a person's own. */
            message?: components["schemas"]["Message"];
            /** @description Empty for an open seat. */
            name: string;
            /** @description It was the move clock that resigned the seat. */
            outOfTime?: boolean;
            /** @description Wants the next round. */
            ready?: boolean;
            resigned?: boolean;
            /** @description In a round for keeps, somebody else has played for this seat, so it can win but loses nothing. */
            spared?: boolean;
            /** @description Of this game between these players, at this table. */
            tally: components["schemas"]["Tally"];
            /** @description Sat down too late for this round, and comes in from the next. */
            waiting?: boolean;
        };
        Set: {
            languages: components["schemas"]["Languages"];
            name: string;
            pairs: components["schemas"]["Pair"][];
        };
        SetList: {
            /** @description Whether the room takes photos. */
            photos: boolean;
            /** @description The most recently changed first. */
            sets: components["schemas"]["SetOutline"][];
        };
        SetOutline: {
            /** Format: date-time */
            changed: string;
            id: string;
            name: string;
            /**
             * Format: int64
             * @description How many it has.
             */
            pairs: number;
        };
        SetPage: {
            /** @description Send it as before, for more. */
            next?: string;
            /** @description The most recently changed first. */
            sets: components["schemas"]["SetSize"][];
        };
        SetSize: {
            /**
             * Format: int64
             * @description Of its words and photos.
             */
            bytes: number;
            /** Format: date-time */
            changed: string;
            id: string;
            /** @description Their name. */
            maker: string;
            name: string;
            /**
             * Format: int64
             * @description How many it has.
             */
            pairs: number;
            /** Format: int64 */
            photos: number;
        };
        Settings: {
            closed?: boolean;
            name?: string;
            /** @description Starts the season's table afresh. Past tournaments stay. */
            newSeason?: boolean;
        };
        Side: {
            /** @description The id of a photo, which may since have been deleted. */
            photo?: string;
            /** @description The card's words, or the label of its photo. */
            text: string;
        };
        SocketError: {
            detail: string;
            /** @description The detail as data, for any language. */
            message: components["schemas"]["Message"];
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
        Standing: {
            avatar?: string;
            /** @description Did not turn up, and is not paired. */
            away?: boolean;
            /** Format: int64 */
            byes?: number;
            /** Format: int64 */
            draws: number;
            /** Format: int64 */
            losses: number;
            member: string;
            name: string;
            /**
             * Format: int64
             * @description From 1. Equals share one.
             */
            place: number;
            /** Format: double */
            points: number;
            /**
             * Format: double
             * @description The sum that separates equal points. In a race, the score of someone who did not finish.
             */
            tiebreak: number;
            /**
             * Format: int64
             * @description In a race, the time of someone who finished.
             */
            tookMs?: number;
            /** Format: int64 */
            wins: number;
        };
        Studied: {
            /** Format: date-time */
            dealt: string;
            /** @description Those that the player missed in it. */
            ideas?: string[];
            /** Format: int64 */
            round: number;
            table: string;
        };
        StudyBegun: {
            /** @description Another level to try, if this is the caller's latest round and ends a run of wins or losses. */
            offer?: components["schemas"]["Offer"];
        };
        Summary: {
            /** Format: date-time */
            dealt: string;
            game: string;
            /** @description Who had each seat last. The result is theirs. */
            players: components["schemas"]["Face"][];
            result: components["schemas"]["Result"];
            /** Format: int64 */
            round: number;
            /** @description The seats among those that were the caller's. */
            you: number[];
        };
        Table: {
            /** @description The round was stopped with no result. */
            abandoned?: boolean;
            /** @description The caller may restart the round or, as the host, rearrange the table: nobody else is in the middle of it. */
            canChange?: boolean;
            canHint?: boolean;
            canTakeBack?: boolean;
            /** @description As the host chose them. */
            chosenOptions?: {
                [key: string]: string | number | boolean;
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
            /** @description Who had each seat at the deal and who took one over, if seats have changed hands. */
            holdings?: components["schemas"]["Holding"][];
            /** @description Whether the caller is the host. */
            host?: boolean;
            hostName: string;
            id: string;
            /** @description Empty unless the turn is the caller's. */
            legal: string[];
            moveClock?: components["schemas"]["MoveClockView"];
            /** @description On a shared screen with hidden hands, what the last move showed to the seat that made it, if the viewer is now another. */
            mover?: components["schemas"]["MoverView"];
            /** @description Taking a move back would reveal something hidden. */
            noTakebacks?: boolean;
            /** @description Those in force. */
            options: {
                [key: string]: string | number | boolean;
            };
            /** @description Who has, or last had, each seat in this round, if that is not who sits there now. The result is theirs. */
            players?: components["schemas"]["Face"][];
            /**
             * Format: int64
             * @description How many entries the round's record has. It never goes back.
             */
            ply: number;
            /** @description The round is played on from a review. */
            practice?: boolean;
            /** @description The caller has put this finished table away, and nobody has asked for another round. */
            putAway?: boolean;
            /** @description Each seat's latest from while the caller was away, until they delete them. */
            reactions?: components["schemas"]["Reaction"][];
            /** Format: int64 */
            round: number;
            scores: number[];
            /** @description Who sits where now. */
            seats: components["schemas"]["SeatView"][];
            /** @enum {string} */
            status: "waiting" | "playing" | "over";
            /** @description The table plays one round of this tournament, with no hints, takebacks or restarts. */
            tournament?: components["schemas"]["TournamentRef"];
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
        ThemeList: {
            themes: components["schemas"]["PuzzleTheme"][];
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
        Tournament: {
            /** @description In the order in which they were paired. */
            boards: components["schemas"]["Board"][];
            clock?: components["schemas"]["MoveLimit"];
            club: string;
            /** Format: date-time */
            ended?: string;
            /** @enum {string} */
            format: "arena" | "swiss" | "round-robin" | "race";
            game: string;
            id: string;
            /**
             * Format: int64
             * @description How many boards are not over.
             */
            inPlay: number;
            options: {
                [key: string]: unknown;
            };
            paused?: boolean;
            /**
             * Format: int64
             * @description Of an arena. Rounds that are in play at zero still count.
             */
            remainingMs?: number;
            /**
             * Format: int64
             * @description Of a Swiss or a round robin: the latest to have started.
             */
            round?: number;
            /**
             * Format: int64
             * @description How many it is expected to have.
             */
            rounds?: number;
            /** @description The leader first. */
            standings: components["schemas"]["Standing"][];
            /** @enum {string} */
            status: "playing" | "over";
            /** @description Where the caller is to play now. */
            table?: string;
            /**
             * @description What separates equal points: the sum of the opponents' points; that of those beaten, and half of those drawn with; or the time.
             * @enum {string}
             */
            tiebreak: "opponents" | "beaten" | "time";
            /**
             * @description Why the caller, a member, has no table. After away, they must say that they are back.
             * @enum {string}
             */
            waiting?: "away" | "paused" | "opponent" | "bye" | "round" | "next" | "end";
            /** @description The caller's member id. */
            you?: string;
        };
        TournamentRef: {
            club: string;
            /** @description The organiser has paused this race, and the table takes no move. */
            halted?: boolean;
            id: string;
        };
        Transfer: {
            /** Format: date-time */
            expires: string;
            secret: string;
        };
        TriadAdvice: {
            /** @description Of the best deck that was found. Absent while there are steps left, or if that does no better. */
            best?: components["schemas"]["TriadOutlook"];
            /** @description Of the player's deck, by rung. */
            outlooks?: components["schemas"]["TriadOutlook"][];
            /** @description Of the player's deck, after the first step and the last. */
            own?: components["schemas"]["TriadOutlook"];
            /** @description The id of the rival to play next. */
            recommended?: string;
            /** @description Present while there are steps left. */
            search?: components["schemas"]["TriadAdviserSearch"];
            /**
             * Format: int64
             * @description How many a search takes.
             */
            steps?: number;
        };
        TriadAdviceRequest: {
            /** @description The id of a rival. Without one, the advice is about the whole ladder. */
            rival?: string;
            /** @description To take one step at a time: {"step":0} at first, and then the last reply's. Without it, one reply has the result. */
            search?: components["schemas"]["TriadAdviserSearch"];
        };
        TriadAdviserChances: {
            /** Format: int64 */
            draw: number;
            /** Format: int64 */
            loss: number;
            /** Format: int64 */
            win: number;
        };
        TriadAdviserSearch: {
            /** @description The shortlist, best first. */
            cards?: number[];
            /** @description Those still in the race, best first. */
            hands?: number[][];
            /**
             * Format: int64
             * @description How many steps are done.
             */
            step: number;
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
            /**
             * Format: int64
             * @description Rises with each loss to this rival, and falls with wins against any.
             */
            setback?: number;
            /** @description One of the wins took no hint or takeback. */
            unaided: boolean;
            /** Format: int64 */
            wins: number;
        };
        TriadCardsSavedDeck: {
            /** @description In order. The player may no longer own them all. */
            cards: number[];
            name: string;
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
            /** @description In order: five cards and a spare, which plays in a hand of six or when a card is staked elsewhere. Where it is short, the best of the rest fill it. */
            deck: number[];
            ladder: components["schemas"]["TriadRung"][];
            /** @description Up to five. */
            saved: components["schemas"]["TriadCardsSavedDeck"][];
            /** @description Where cards are staked. */
            tables: string[];
        };
        TriadDeckChange: {
            /** @description Up to six cards, in order. An empty deck is the best one. */
            deck?: number[];
            /** @description The name of a saved deck to delete. */
            forget?: string;
            /** @description A name to save the deck under, in place of any deck of that name. */
            save?: string;
            /** @description The name of a saved deck to play with. */
            use?: string;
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
        TriadOutlook: {
            /** @description Percentages, if both seats play equally well. */
            chances: components["schemas"]["TriadAdviserChances"];
            hand: number[];
            /** @description Judged by the chances, the rival's bot and the player's recent losses to it. */
            outmatched: boolean;
            rival: string;
        };
        TriadRival: {
            avatar: string;
            /** @description The bot that must sit in the rival's seat. */
            bot: string;
            /** @description The cards that the rival draws a hand from. */
            deck: number[];
            /** Format: int64 */
            hand: number;
            id: string;
            message: components["schemas"]["Message"];
            name: string;
            /** @enum {string} */
            reveal: "all" | "three" | "none";
            /** @description The switches that are on. */
            rules: string[];
            /** @enum {string} */
            trade: "one" | "diff" | "direct" | "all";
        };
        TriadRung: {
            /** @description The cards that the rival has taken from the player, strongest first. */
            held: number[];
            /** @description Whether every rival below has been beaten. Any rival can be played with the option friendly. */
            open: boolean;
            record: components["schemas"]["TriadCardsRecord"];
            rival: components["schemas"]["TriadRival"];
        };
        TriadTrade: {
            /** @description What each seat loses by giving up before the grid is full. Empty for a hand that was not dealt face up, except to its seat. */
            forfeit: components["schemas"]["TriadCard"][][];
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
            /** @description A forced win that starts with the move, with both sides' moves. Only some games give it, for best moves. */
            line?: string[];
            message: components["schemas"]["Message"];
            move: string;
            /** @enum {string} */
            outcome: "win" | "draw" | "loss" | "unknown";
            /**
             * Format: int64
             * @description On the game's own scale; higher is better.
             */
            score: number;
            /** @description The message in English, such as "wins in 7". */
            words: string;
        };
        Wall: {
            closed?: boolean;
            code: string;
            members: components["schemas"]["Member"][];
            name: string;
            /** @description A page of those boards, as a spectator sees them and without their events. */
            tables: components["schemas"]["Table"][];
            /** @description The latest, with only the boards in play. */
            tournament?: components["schemas"]["Tournament"];
        };
        WhichRound: {
            /**
             * Format: int64
             * @description The table's present round.
             */
            round: number;
        };
        Wish: {
            /** @description The id of a puzzle to pass over. */
            after?: string;
            /**
             * Format: int64
             * @description Puzzles as near as can be to this level, in place of the player's own.
             */
            level?: number;
            /** @description Only puzzles of this theme. */
            theme?: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type AddedPhoto = components['schemas']['AddedPhoto'];
export type Advice = components['schemas']['Advice'];
export type Agreeing = components['schemas']['Agreeing'];
export type Analysis = components['schemas']['Analysis'];
export type Answer = components['schemas']['Answer'];
export type Appointment = components['schemas']['Appointment'];
export type Arrangement = components['schemas']['Arrangement'];
export type Attempt = components['schemas']['Attempt'];
export type Attempted = components['schemas']['Attempted'];
export type Board = components['schemas']['Board'];
export type ChosenOptions = components['schemas']['ChosenOptions'];
export type Claim = components['schemas']['Claim'];
export type ClassList = components['schemas']['ClassList'];
export type ClockView = components['schemas']['ClockView'];
export type Club = components['schemas']['Club'];
export type ClubList = components['schemas']['ClubList'];
export type ClubName = components['schemas']['ClubName'];
export type ClubPage = components['schemas']['ClubPage'];
export type Correction = components['schemas']['Correction'];
export type DayOfPlay = components['schemas']['DayOfPlay'];
export type Door = components['schemas']['Door'];
export type DoorName = components['schemas']['DoorName'];
export type Draft = components['schemas']['Draft'];
export type DueMistakes = components['schemas']['DueMistakes'];
export type Entry = components['schemas']['Entry'];
export type Event = components['schemas']['Event'];
export type Export = components['schemas']['Export'];
export type ExportedClub = components['schemas']['ExportedClub'];
export type ExportedTable = components['schemas']['ExportedTable'];
export type ExportedTournament = components['schemas']['ExportedTournament'];
export type Face = components['schemas']['Face'];
export type Forecast = components['schemas']['Forecast'];
export type FoundTable = components['schemas']['FoundTable'];
export type FourinarowEvent = components['schemas']['FourinarowEvent'];
export type FourinarowView = components['schemas']['FourinarowView'];
export type Frame = components['schemas']['Frame'];
export type FrameList = components['schemas']['FrameList'];
export type Game = components['schemas']['Game'];
export type GameList = components['schemas']['GameList'];
export type GameProgress = components['schemas']['GameProgress'];
export type Glance = components['schemas']['Glance'];
export type GofishAsk = components['schemas']['GofishAsk'];
export type GofishEvent = components['schemas']['GofishEvent'];
export type GofishHand = components['schemas']['GofishHand'];
export type GofishView = components['schemas']['GofishView'];
export type GomokuEvent = components['schemas']['GomokuEvent'];
export type GomokuView = components['schemas']['GomokuView'];
export type Heartbeat = components['schemas']['Heartbeat'];
export type Holding = components['schemas']['Holding'];
export type Idea = components['schemas']['Idea'];
export type Identity = components['schemas']['Identity'];
export type Invitation = components['schemas']['Invitation'];
export type Joining = components['schemas']['Joining'];
export type Knock = components['schemas']['Knock'];
export type Knowledge = components['schemas']['Knowledge'];
export type Languages = components['schemas']['Languages'];
export type Line = components['schemas']['Line'];
export type Listed = components['schemas']['Listed'];
export type Lobby = components['schemas']['Lobby'];
export type Mark = components['schemas']['Mark'];
export type Member = components['schemas']['Member'];
export type MemoryBestTime = components['schemas']['MemoryBestTime'];
export type MemoryBestTimes = components['schemas']['MemoryBestTimes'];
export type MemoryCard = components['schemas']['MemoryCard'];
export type MemoryEvent = components['schemas']['MemoryEvent'];
export type MemoryLapse = components['schemas']['MemoryLapse'];
export type MemoryShown = components['schemas']['MemoryShown'];
export type MemoryView = components['schemas']['MemoryView'];
export type Message = components['schemas']['Message'];
export type MissedIdea = components['schemas']['MissedIdea'];
export type Mistake = components['schemas']['Mistake'];
export type Move = components['schemas']['Move'];
export type MoveClockView = components['schemas']['MoveClockView'];
export type MoveLimit = components['schemas']['MoveLimit'];
export type MoverView = components['schemas']['MoverView'];
export type Naming = components['schemas']['Naming'];
export type NewPhoto = components['schemas']['NewPhoto'];
export type Notebook = components['schemas']['Notebook'];
export type Offer = components['schemas']['Offer'];
export type Opponent = components['schemas']['Opponent'];
export type Option = components['schemas']['Option'];
export type OptionsInForce = components['schemas']['OptionsInForce'];
export type Organiser = components['schemas']['Organiser'];
export type Outcomes = components['schemas']['Outcomes'];
export type Overview = components['schemas']['Overview'];
export type Pair = components['schemas']['Pair'];
export type Password = components['schemas']['Password'];
export type PastTournament = components['schemas']['PastTournament'];
export type Pausing = components['schemas']['Pausing'];
export type Place = components['schemas']['Place'];
export type Plan = components['schemas']['Plan'];
export type PlayedTable = components['schemas']['PlayedTable'];
export type Player = components['schemas']['Player'];
export type PlayerClub = components['schemas']['PlayerClub'];
export type PlayerDetail = components['schemas']['PlayerDetail'];
export type PlayerPage = components['schemas']['PlayerPage'];
export type Polled = components['schemas']['Polled'];
export type Preview = components['schemas']['Preview'];
export type Problem = components['schemas']['Problem'];
export type Profile = components['schemas']['Profile'];
export type Progress = components['schemas']['Progress'];
export type PuttingAway = components['schemas']['PuttingAway'];
export type Puzzle = components['schemas']['Puzzle'];
export type PuzzleAnswer = components['schemas']['PuzzleAnswer'];
export type PuzzleProgress = components['schemas']['PuzzleProgress'];
export type PuzzleSolution = components['schemas']['PuzzleSolution'];
export type PuzzleTask = components['schemas']['PuzzleTask'];
export type PuzzleTheme = components['schemas']['PuzzleTheme'];
export type PuzzleTry = components['schemas']['PuzzleTry'];
export type Query = components['schemas']['Query'];
export type Range = components['schemas']['Range'];
export type Rated = components['schemas']['Rated'];
export type RatingAt = components['schemas']['RatingAt'];
export type Reacting = components['schemas']['Reacting'];
export type Reaction = components['schemas']['Reaction'];
export type Rearrangement = components['schemas']['Rearrangement'];
export type Remark = components['schemas']['Remark'];
export type Resident = components['schemas']['Resident'];
export type Resigning = components['schemas']['Resigning'];
export type Result = components['schemas']['Result'];
export type ResultPage = components['schemas']['ResultPage'];
export type Retry = components['schemas']['Retry'];
export type Review = components['schemas']['Review'];
export type ReviewMove = components['schemas']['ReviewMove'];
export type RoomInfo = components['schemas']['RoomInfo'];
export type RoundList = components['schemas']['RoundList'];
export type RoundRecord = components['schemas']['RoundRecord'];
export type RoundResult = components['schemas']['RoundResult'];
export type SavedSet = components['schemas']['SavedSet'];
export type SeasonRow = components['schemas']['SeasonRow'];
export type Seat = components['schemas']['Seat'];
export type SeatView = components['schemas']['SeatView'];
export type Set = components['schemas']['Set'];
export type SetList = components['schemas']['SetList'];
export type SetOutline = components['schemas']['SetOutline'];
export type SetPage = components['schemas']['SetPage'];
export type SetSize = components['schemas']['SetSize'];
export type Settings = components['schemas']['Settings'];
export type Side = components['schemas']['Side'];
export type SocketError = components['schemas']['SocketError'];
export type SocketRequest = components['schemas']['SocketRequest'];
export type Standing = components['schemas']['Standing'];
export type Studied = components['schemas']['Studied'];
export type StudyBegun = components['schemas']['StudyBegun'];
export type Summary = components['schemas']['Summary'];
export type Table = components['schemas']['Table'];
export type TableList = components['schemas']['TableList'];
export type Tally = components['schemas']['Tally'];
export type ThemeList = components['schemas']['ThemeList'];
export type TictactoeEvent = components['schemas']['TictactoeEvent'];
export type TictactoeView = components['schemas']['TictactoeView'];
export type Tournament = components['schemas']['Tournament'];
export type TournamentRef = components['schemas']['TournamentRef'];
export type Transfer = components['schemas']['Transfer'];
export type TriadAdvice = components['schemas']['TriadAdvice'];
export type TriadAdviceRequest = components['schemas']['TriadAdviceRequest'];
export type TriadAdviserChances = components['schemas']['TriadAdviserChances'];
export type TriadAdviserSearch = components['schemas']['TriadAdviserSearch'];
export type TriadCard = components['schemas']['TriadCard'];
export type TriadCardsRecord = components['schemas']['TriadCardsRecord'];
export type TriadCardsSavedDeck = components['schemas']['TriadCardsSavedDeck'];
export type TriadCell = components['schemas']['TriadCell'];
export type TriadCollection = components['schemas']['TriadCollection'];
export type TriadDeckChange = components['schemas']['TriadDeckChange'];
export type TriadEntry = components['schemas']['TriadEntry'];
export type TriadEvent = components['schemas']['TriadEvent'];
export type TriadHand = components['schemas']['TriadHand'];
export type TriadHeld = components['schemas']['TriadHeld'];
export type TriadOutlook = components['schemas']['TriadOutlook'];
export type TriadRival = components['schemas']['TriadRival'];
export type TriadRung = components['schemas']['TriadRung'];
export type TriadTrade = components['schemas']['TriadTrade'];
export type TriadView = components['schemas']['TriadView'];
export type Update = components['schemas']['Update'];
export type Value = components['schemas']['Value'];
export type Wall = components['schemas']['Wall'];
export type WhichRound = components['schemas']['WhichRound'];
export type Wish = components['schemas']['Wish'];
export type $defs = Record<string, never>;
export interface operations {
    newClub: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClubName"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Club"];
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
    getClub: {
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
                    "application/json": components["schemas"]["Club"];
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
    deleteClub: {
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
    setClub: {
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
                "application/json": components["schemas"]["Settings"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Club"];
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
    getDoor: {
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
                    "application/json": components["schemas"]["Door"];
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
    inviteOrganiser: {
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
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invitation"];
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
    joinClub: {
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
                "application/json": components["schemas"]["ClubName"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Club"];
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
    knock: {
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
                "application/json": components["schemas"]["ClubName"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Door"];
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
    leaveClub: {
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
    getLobby: {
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
                    "application/json": components["schemas"]["Lobby"];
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
    addMembers: {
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
                "application/json": components["schemas"]["ClassList"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Club"];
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
    removeMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                member: string;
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
    renameMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                member: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClubName"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Club"];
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
    answerKnock: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                member: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Answer"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Club"];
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
    becomeOrganiser: {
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
                "application/json": components["schemas"]["Invitation"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Club"];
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
    dismissOrganiser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                organiser: string;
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
    newTournament: {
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
                "application/json": components["schemas"]["Plan"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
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
    getWall: {
        parameters: {
            query?: {
                /** @description Of the boards in play, 40 a page. After the last page they start again. */
                page?: number;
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
                    "application/json": components["schemas"]["Wall"];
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
    prepareOptions: {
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
                "application/json": components["schemas"]["ChosenOptions"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OptionsInForce"];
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
    dailyPuzzle: {
        parameters: {
            query?: {
                /** @description As 2026-12-31; by default, today in UTC. */
                date?: string;
            };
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
                    "application/json": components["schemas"]["PuzzleTask"];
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
    nextPuzzle: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Wish"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PuzzleTask"];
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
    listThemes: {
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
                    "application/json": components["schemas"]["ThemeList"];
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
    listClubs: {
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
                    "application/json": components["schemas"]["ClubList"];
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
    adviseOnKept: {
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
    countMistakes: {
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
                    "application/json": components["schemas"]["DueMistakes"];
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
    getProgress: {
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
                    "application/json": components["schemas"]["Progress"];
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
    listResults: {
        parameters: {
            query?: {
                /** @description The next of the page before; by default, the newest. */
                before?: string;
                /** @description How many at most; by default, 100. */
                limit?: number;
            };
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
                    "application/json": components["schemas"]["ResultPage"];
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
    backUp: {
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
                    "*/*": string;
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
    listAllClubs: {
        parameters: {
            query?: {
                /** @description Any part of a name, in any case, with or without accents. */
                name?: string;
                /** @description The next of the page before; by default, the first page. */
                before?: string;
                /** @description How many at most; by default, 50. */
                limit?: number;
            };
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
                    "application/json": components["schemas"]["ClubPage"];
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
    deleteAnyClub: {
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
    appointOrganiser: {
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
                "application/json": components["schemas"]["Appointment"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Overview"];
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
    previewIdle: {
        parameters: {
            query?: {
                /** @description By default, that of --keep-days, or else 365. */
                days?: number;
            };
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
                    "application/json": components["schemas"]["Forecast"];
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
    findPlayers: {
        parameters: {
            query?: {
                /** @description Any part of a name, in any case, with or without accents. */
                name?: string;
                /** @description The next of the page before; by default, the first page. */
                before?: string;
                /** @description How many at most; by default, 50. */
                limit?: number;
            };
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
                    "application/json": components["schemas"]["PlayerPage"];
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
    getPlayer: {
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
                    "application/json": components["schemas"]["PlayerDetail"];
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
    deletePlayer: {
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
    renamePlayer: {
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
                "application/json": components["schemas"]["Naming"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Resident"];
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
    newRecovery: {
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
    glanceAtRoom: {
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
                    "application/json": components["schemas"]["Glance"];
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
    listAllSets: {
        parameters: {
            query?: {
                /** @description Any part of a name, in any case, with or without accents. */
                name?: string;
                /** @description The next of the page before; by default, the first page. */
                before?: string;
                /** @description How many at most; by default, 50. */
                limit?: number;
            };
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
                    "application/json": components["schemas"]["SetPage"];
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
    deleteAnySet: {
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
    addPhoto: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPhoto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AddedPhoto"];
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
    getPhoto: {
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
                    "*/*": string;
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
    getPuzzle: {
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
                    "application/json": components["schemas"]["PuzzleTask"];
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
    giveUpPuzzle: {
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
                    "application/json": components["schemas"]["PuzzleSolution"];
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
    tryPuzzle: {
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
                "application/json": components["schemas"]["PuzzleTry"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PuzzleAnswer"];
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
    listSets: {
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
                    "application/json": components["schemas"]["SetList"];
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
    createSet: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Draft"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedSet"];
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
    previewSet: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Draft"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Preview"];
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
    getSet: {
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
                    "application/json": components["schemas"]["SavedSet"];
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
    replaceSet: {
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
                "application/json": components["schemas"]["Draft"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedSet"];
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
    deleteSet: {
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
                "application/json": components["schemas"]["Rearrangement"];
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
    attend: {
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
    putAway: {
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
                "application/json": components["schemas"]["PuttingAway"];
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
    seeReactions: {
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
                "application/json": components["schemas"]["Resigning"];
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
                /** @description The first frame wanted: 0 is the deal, and n the position after the nth move. */
                from?: number;
                /** @description How many at most; by default, all. */
                limit?: number;
                /** @description With 1, each frame's view, events and legal moves are left empty. */
                outline?: number;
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
            query?: {
                /** @description Leave out the moves before this ply. */
                from?: number;
                /** @description How many moves at most; by default, all. */
                limit?: number;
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
    study: {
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
                    "application/json": components["schemas"]["StudyBegun"];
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
    poll: {
        parameters: {
            query?: {
                /** @description The cursor of the last reply. Without one, the reply has the whole table. */
                after?: string;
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
                    "application/json": components["schemas"]["Polled"];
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
    getTournament: {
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
                    "application/json": components["schemas"]["Tournament"];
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
    correctResult: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                table: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Correction"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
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
    endTournament: {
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
                    "application/json": components["schemas"]["Tournament"];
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
    pauseTournament: {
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
                    "application/json": components["schemas"]["Tournament"];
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
    returnToTournament: {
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
                    "application/json": components["schemas"]["Tournament"];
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
    getStandings: {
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
                    "*/*": string;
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
