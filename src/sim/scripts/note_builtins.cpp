// Telling players things: printed lines, menus, and settings that last for the map.
#include <algorithm>

#include "base/text.h"
#include "sim/scripts/builtins.h"

namespace oiw::sim {
namespace {

// More than a screen shows.
constexpr ptrdiff_t maxLines = 8;

ptrdiff_t countNotes(const Request& request, Note::Kind kind, Audience audience) {
    const std::vector<Note>& notes = request.world.staging.notes;
    request.host.spend(notes.size());
    return std::ranges::count_if(
        notes, [&](const Note& note) { return note.kind == kind && note.audience == audience; });
}

bool isBot(const Request& request, Audience audience) {
    return audience < maxPlayers && request.world.players[audience].bot;
}

void printTo(const Request& request, Note::Kind kind, Audience audience, size_t first = 0) {
    const Note line{kind, audience, request.host.nowMs(), noName, request.phrase(first)};
    if (isBot(request, audience)) return;
    std::vector<Note>& notes = request.world.staging.notes;
    if (countNotes(request, kind, audience) == maxLines)
        notes.erase(std::ranges::find_if(
            notes, [&](const Note& note) { return note.kind == kind && note.audience == audience; }));
    request.host.addNote(line);
}

// None of these reaches the player's own settings. A client acts on `viewSettings`, and the rest are only
// words for the map's menus to read.
void setClientDvars(Request& request) {
    const Slot slot = request.slot();
    for (size_t index = 0; index < request.arguments.size(); index += 2) {
        const std::string name = base::toLower(request.text(index));
        Note note{.kind = Note::Kind::Setting, .audience = slot, .name = nameId(name)};
        note.text.append(request.text(index + 1),
                         request.value(index + 1).type == script::Type::LocalizedString);
        if (isBot(request, slot)) continue;
        request.host.removeNotes(note.kind, slot, note.name);
        if (countNotes(request, note.kind, slot) < ptrdiff_t{maxSettings}) request.host.addNote(note);
    }
}

// Scripts open a menu and close it at once, to have the player's side run its `onOpen`.
void closeMenu(Request& request) {
    for (Note& note : request.host.world.staging.notes) {
        if (note.kind != Note::Kind::Menu || note.audience != request.slot() ||
            note.timeMs != request.host.nowMs())
            continue;
        note.text = {};
        return;
    }
    request.host.removeNotes(Note::Kind::Menu, request.slot());
}

void openMenu(Request& request) {
    const Note menu{Note::Kind::Menu, request.slot(), request.host.nowMs(), request.name(0),
                    request.phrase(0)};
    request.host.removeNotes(Note::Kind::Menu, request.slot());
    if (!isBot(request, menu.audience)) request.host.addNote(menu);
    request.give(true);
}

void stopShellShock(Request& request) {
    request.host.removeNotes(Note::Kind::Shock, request.slot());
}

void shellShock(Request& request) {
    const Note shock{Note::Kind::Shock, request.slot(), request.host.nowMs() + request.milliseconds(1),
                     request.name(0)};
    stopShellShock(request);
    request.host.addNote(shock);
}

void say(Request& request, Audience audience) {
    Note line{Note::Kind::Line, audience, request.host.nowMs()};
    line.text.append(request.player().name + "^7: ");
    line.text.append(request.text(0), request.value(0).type == script::Type::LocalizedString);
    if (countNotes(request, line.kind, audience) < maxLines) request.host.addNote(line);
}

constexpr std::array noteTable{
    function("iprintln", [](Request& r) { printTo(r, Note::Kind::Line, allPlayers); }),
    function("iprintlnbold", [](Request& r) { printTo(r, Note::Kind::BoldLine, allPlayers); }),
    function("announcement", [](Request& r) { printTo(r, Note::Kind::BoldLine, allPlayers); }),
    function("clientannouncement",
             [](Request& r) { printTo(r, Note::Kind::BoldLine, r.slotOf(r.value(0)), 1); }),
    function("logprint", [](Request& r) { r.host.print(r.text(0)); }),
    method("iprintln", [](Request& r) { printTo(r, Note::Kind::Line, r.slot()); }),
    method("iprintlnbold", [](Request& r) { printTo(r, Note::Kind::BoldLine, r.slot()); }),
    method("sayall", [](Request& r) { say(r, allPlayers); }),
    method("sayteam", [](Request& r) { say(r, audienceOf(r.player().team)); }),
    method("setclientdvar", setClientDvars),
    method("setclientdvars", setClientDvars),
    method("openmenu", openMenu),
    method("openmenunomouse", openMenu),
    method("closemenu", closeMenu),
    method("closeingamemenu", closeMenu),
    method("shellshock", shellShock),
    method("stopshellshock", stopShellShock),
};

}  // namespace

std::span<const Builtin> noteBuiltins() {
    return noteTable;
}

}  // namespace oiw::sim
