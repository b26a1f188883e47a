import QtQuick
import Cuelock.Editor

// The dialogs of the workspace, and the menus of a fixture and of a player.
Item {
    id: root

    required property Editor editor
    readonly property TournamentController tournaments: editor.tournaments
    readonly property Arranger arranger: tournaments.arranger
    readonly property TournamentActions actions: tournaments.actions
    readonly property tournamentOutline outline: tournaments.shown.outline
    readonly property bool arranging: arranger.editable && !outline.cancelled
    // While one is open, it shows any refusal.
    readonly property bool showing: plan.visible || seeding.visible || entries.visible || prompt.visible || result.visible
        || details.visible || link.visible || organisers.visible || proposal.visible

    function ask(question: var) { prompt.ask(question); }
    function showOrganisers() { organisers.open(); }
    // A menu is not given to the item that it opens beside, because a list may use that for another row.
    function dropDown(menu: Submenu, beside: Item) {
        const corner = beside.mapToItem(root, beside.width, beside.height);
        menu.popup(root, Math.max(0, corner.x - menu.width), corner.y);
    }
    function offerFixture(fixture: fixtureSummary, beside: Item) {
        if (!arranging || !fixture.paired) return;
        fixtureMenu.fixture = fixture;
        dropDown(fixtureMenu, beside);
    }
    function openFixture(fixture: fixtureSummary, beside: Item) {
        if (fixture.match > 0) return editor.openMatch(fixture.match);
        offerFixture(fixture, beside);
    }
    function offerEntrant(chosen: entrantRow, beside: Item) {
        entrantMenu.entrant = chosen;
        dropDown(entrantMenu, beside);
    }

    FixtureMenu {
        id: fixtureMenu
        actions: root.actions
        outline: root.outline
        onMatchWanted: root.editor.openMatch(fixture.match)
        onResultWanted: result.begin(fixture)
        onAsked: question => prompt.ask(question)
    }
    EntrantMenu {
        id: entrantMenu
        actions: root.actions
        outline: root.outline
        onDetailsWanted: details.begin(entrant)
        onAsked: question => prompt.ask(question)
    }

    PlanDialog {
        id: plan
        arranger: root.arranger
        form: root.tournaments.plan
        onKeyWanted: root.editor.copy(root.editor.publicKey())
    }
    SeedingDialog { id: seeding; arranger: root.arranger; form: root.tournaments.seeding; drawn: root.outline.drawn }
    ImportDialog { id: entries; arranger: root.arranger; list: root.tournaments.entryImport }
    PromptDialog { id: prompt; arranger: root.arranger }
    ResultDialog { id: result; arranger: root.arranger; actions: root.actions }
    EntrantDialog { id: details; arranger: root.arranger; actions: root.actions; outline: root.outline }
    LinkDialog { id: link; arranger: root.arranger; actions: root.actions; onCopied: address => root.editor.copy(address) }
    OrganisersDialog { id: organisers; arranger: root.arranger; actions: root.actions; shown: root.tournaments.shown }
    ProposalDialog { id: proposal; arranger: root.arranger }
}
