#include "menu/script.h"

#include <algorithm>
#include <limits>

#include "assets/tables.h"
#include "base/error.h"
#include "base/text.h"
#include "menu/asset_names.h"
#include "menu/controls.h"
#include "menu/layout.h"
#include "menu/script_words.h"
#include "menu/stack.h"

namespace oiw::menu {
namespace {

constexpr int commandsInEvent = 20000;
constexpr int deepestScript = 32;

struct Call {
    Session& session;
    Place place;
    ScriptWords words;

    Panel& panel() const { return *place.panel; }
    std::string word() { return decode(words.argument(), session.options.codePage); }
    std::string variable(std::string_view name) const { return session.variable(panel(), name); }

    // With each item that has that name or group. A last `*` stands for any ending.
    void forEachNamed(const std::string& pattern, const auto& visit) const {
        const size_t length = pattern.find('*');
        const auto matches = [&](std::string_view name) {
            return !name.empty() &&
                   base::equalsIgnoringCase(name.substr(0, length), pattern.substr(0, length));
        };
        for (Place item{place.panel, 0}; item.index < std::ssize(panel().items); ++item.index) {
            if (matches(item.item().window.name) || matches(item.item().window.group)) visit(item);
        }
    }

    // Null for one that is not open, or not the sandbox's to touch.
    Panel* openPanel(std::string_view name) const {
        Panel* found = base::equalsIgnoringCase(name, "self") ? place.panel : findOpen(session, name);
        return found != nullptr && (found->sandboxed || !panel().sandboxed) ? found : nullptr;
    }

    void open(std::string_view name) const { openFrom(session, panel(), name); }
    void close(std::string_view name) const {
        if (Panel* found = openPanel(name)) closePanel(session, *found);
    }
    void exec(std::string text) const { session.deferred.emplace_back(place.panel, std::move(text)); }
    void execNow(std::string_view text) const { runConsoleText(session, panel(), text); }
    void respond(const std::string& response) const { session.host.respond(panel().menu.name, response); }
};

template <bool Shows, int Fading>
void showItems(Call& call) {
    call.forEachNamed(call.word(), [](Place place) {
        ItemState& state = place.state();
        state.fading = Fading;
        state.opacity = Fading > 0 ? 0 : 1;
        state.window.state &= ~assets::window_state::visible;
        if (Shows) state.window.state |= assets::window_state::visible;
    });
}

template <bool Shows>
void showPanel(Call& call) {
    if (Panel* panel = call.openPanel(call.word())) panel->visible = Shows;
}

// Reads `forecolor R G B A` or the like, and gives what does that to an item.
auto takeColouring(Call& call) {
    const std::string part = base::toLower(call.word());
    Vec4 colour{0};
    for (int index = 0; index < 4; ++index) colour[index] = toFloat(call.word());
    return [part, colour](Place place) {
        if (!place) return;
        assets::MenuWindow& window = place.state().window;
        if (part == "backcolor") window.backColour = colour;
        if (part == "bordercolor") window.borderColour = colour;
        if (part != "forecolor") return;
        window.foreColour = colour;
        window.state |= assets::window_state::hasOwnForeColour;
    };
}

void setItemColour(Call& call) {
    const std::string name = call.word();
    call.forEachNamed(name, takeColouring(call));
}

// In CoD4's menus, a field that is given the focus so is typed in at once.
void focusByName(Call& call) {
    Session& session = call.session;
    bool done = false;
    call.forEachNamed(call.word(), [&](Place place) {
        if (!canFocus(session, place) || std::exchange(done, true)) return;
        setFocus(session, place);
        const bool isInFront = !session.stack.empty() && session.stack.back() == place.panel;
        if (isInFront && !place.panel->own && isTextField(place.item())) activate(session, place);
    });
}

void focusByVariable(Call& call) {
    const std::string name = call.word();
    for (Place place{call.place.panel, 0}; place.index < std::ssize(call.panel().items); ++place.index) {
        const assets::MenuItem& item = place.item();
        if ((item.variableTest & assets::variable_test::focuses) != 0 &&
            base::equalsIgnoringCase(item.testedVariable, name) && meetsTest(call.session, place) &&
            canFocus(call.session, place)) {
            setFocus(call.session, place);
            return;
        }
    }
}

enum class Compared : uint8_t { AsText, AsInt, AsFloat };

// `VARIABLE VALUE TEXT`, which does `Then` with the text if the variable has that value.
template <Compared How, auto Then>
void whenVariableIs(Call& call) {
    const std::string actual = call.variable(call.word());
    const std::string wanted = call.word();
    const std::string text = call.word();
    const bool equal = How == Compared::AsText  ? base::equalsIgnoringCase(actual, wanted)
                       : How == Compared::AsInt ? toInt(actual) == toInt(wanted)
                                                : std::abs(toFloat(actual) - toFloat(wanted)) < 1e-5F;
    if (equal) (call.*Then)(text);
}

template <auto Convert>
void setLocal(Call& call) {
    const std::string name = call.word();
    store(call.session.realmOf(call.panel()).locals, name, Convert(call.word()));
}

void setDvar(Call& call) {
    const std::string name = call.word();
    call.session.setVariable(call.panel(), name, call.word());
}

// The name with its "%s" replaced by the item's variable.
std::string nameForGameType(Call& call) {
    std::string name = call.word();
    const size_t mark = name.find("%s");
    if (mark != std::string::npos && call.place)
        name.replace(mark, 2, call.variable(call.place.item().variable));
    return name;
}

// Of the list whose script it is, or else of all in the menu. One without a selection only scrolls.
template <int Row>
void selectInLists(Call& call) {
    const auto isList = [](Place place) { return place && place.item().type == assets::ItemType::ListBox; };
    for (Place place{call.place.panel, 0}; place.index < std::ssize(call.panel().items); ++place.index) {
        if (!isList(place) || (isList(call.place) && place != call.place)) continue;
        place.state().firstRow = std::min(Row, static_cast<int>(listOf(call.session, place).rows.size()));
        selectRow(call.session, place, Row);
    }
}

// ( STAT , tablelookup ( TABLE , COLUMN , KEY , COLUMN ) )
void setStatFromTable(Call& call) {
    std::array<std::string, 6> parts;
    for (std::string& part : parts) part = call.words.listed();
    const std::string_view cell = lookUp(call.session.library, parts[2], static_cast<size_t>(toInt(parts[3])),
                                         parts[4], static_cast<size_t>(toInt(parts[5])));
    call.session.stats.set(toInt(parts[0]), toInt(std::string{cell}));
}

// Both arguments name variables.
void clearStatBits(Call& call) {
    const int stat = toInt(call.variable(call.words.listed()));
    call.session.stats.set(stat, call.session.stats.get(stat) & ~toInt(call.variable(call.words.listed())));
}

// A perk's stat is 0 while it is locked, 2 while it is new, and then 1.
void clearNewPerk(Call& call) {
    const int stat =
        toInt(std::string{lookUp(call.session.library, names::statsTable, 4, call.words.listed(), 1)});
    if (stat > 0 && call.session.stats.get(stat) == 2) call.session.stats.set(stat, 1);
}

// The number of arguments of one of CoD4's uiScripts that the host carries out.
std::optional<size_t> argumentsOfHostScript(std::string_view name) {
    static const std::vector<std::string_view> withOne =
        base::words("sortplayerprofiles serversort update setpbclstatus");
    static const std::vector<std::string_view> withNone =
        base::words("quit leave controls clearerror clearloaderrorssummary setrecommended "
                    "addplayerprofiles createplayerprofile deleteplayerprofile loadplayerprofile "
                    "selectactiveplayerprofile "
                    "refreshservers refreshfilter updatefilter stoprefresh serverstatus joinserver closejoin "
                    "addfavorite createfavorite deletefavorite "
                    "loadarenas loadgameinfo startserver loadmods runmod clearmods "
                    "votemap votetypemap votegame votekick votetempban muteplayer "
                    "getlanguage verifylanguage updatelanguage getcdkey verifycdkey startsingleplayer");
    if (std::ranges::count(withOne, name) > 0) return 1;
    return std::ranges::count(withNone, name) > 0 ? std::optional<size_t>{0} : std::nullopt;
}

void runUiScript(Call& call) {
    const std::string name = base::toLower(call.word());
    const bool opens = name.starts_with("openmenuondvar");
    if (opens || name.starts_with("closemenuondvar")) {
        const std::string actual = call.variable(call.word());
        const bool holds = base::equalsIgnoringCase(actual, call.word()) != name.ends_with("not");
        const std::string menu = call.word();
        if (holds) opens ? call.open(menu) : call.close(menu);
    } else if (name == "closeingame") {
        std::vector<std::string> open;
        for (const Panel* panel : call.session.stack) open.push_back(panel->menu.name);
        for (const std::string& menu : open) {
            if (call.session.options.inMatch) call.close(menu);
        }
    } else if (name == "leave" && call.panel().sandboxed) {
        call.session.host.offerLeaving();
    } else if (const auto count = argumentsOfHostScript(name)) {
        std::vector<std::string> arguments(*count);
        for (std::string& argument : arguments) argument = call.word();
        // These concern only the server that a stranger's menu came from. A vote's mode is the menu's own.
        const bool isAboutMatch = name.starts_with("vote") || name == "muteplayer";
        if (name.starts_with("vote")) arguments = {call.variable("ui_netGametypeName")};
        if (!call.panel().sandboxed || isAboutMatch)
            call.session.attempt([&] { call.session.host.runUiScript(name, arguments); });
    } else if (call.panel().own && name.starts_with("oiw")) {
        std::vector<std::string> arguments;
        while (!call.words.atEnd() && !call.words.skip(';')) arguments.push_back(call.word());
        call.session.attempt([&] { call.session.host.runUiScript(name, arguments); });
    } else {
        call.session.noteUnknown(call.panel(), "uiScript", name);
        call.words.skipCommand();
    }
}

const std::map<std::string_view, void (*)(Call&)>& scriptCommands() {
    using enum Compared;
    static const std::map<std::string_view, void (*)(Call&)> commands{
        {"open", [](Call& call) { call.open(call.word()); }},
        {"close", [](Call& call) { call.close(call.word()); }},
        {"ingameopen",
         [](Call& call) {
             if (const auto name = call.word(); call.session.options.inMatch) call.open(name);
         }},
        {"ingameclose",
         [](Call& call) {
             if (const auto name = call.word(); call.session.options.inMatch) call.close(name);
         }},
        {"openforgametype", [](Call& call) { call.open(nameForGameType(call)); }},
        {"closeforgametype", [](Call& call) { call.close(nameForGameType(call)); }},
        {"show", showItems<true, 0>},
        {"hide", showItems<false, 0>},
        {"fadein", showItems<true, 1>},
        {"fadeout", showItems<true, -1>},
        {"showmenu", showPanel<true>},
        {"hidemenu", showPanel<false>},
        {"setcolor", [](Call& call) { takeColouring(call)(call.place); }},
        {"setitemcolor", setItemColour},
        {"setbackground",
         [](Call& call) {
             if (const auto name = call.word(); call.place) call.place.state().window.background = name;
         }},
        {"focusfirst", [](Call& call) { focusFirst(call.session, call.panel()); }},
        {"setfocus", focusByName},
        {"setfocusbydvar", focusByVariable},
        {"setdvar", setDvar},
        {"play", [](Call& call) { call.session.host.play(call.word()); }},
        {"exec", [](Call& call) { call.exec(call.word()); }},
        {"execnow", [](Call& call) { call.execNow(call.word()); }},
        {"execondvarstringvalue", whenVariableIs<AsText, &Call::exec>},
        {"execondvarintvalue", whenVariableIs<AsInt, &Call::exec>},
        {"execondvarfloatvalue", whenVariableIs<AsFloat, &Call::exec>},
        {"execnowondvarstringvalue", whenVariableIs<AsText, &Call::execNow>},
        {"execnowondvarintvalue", whenVariableIs<AsInt, &Call::execNow>},
        {"execnowondvarfloatvalue", whenVariableIs<AsFloat, &Call::execNow>},
        {"scriptmenuresponse", [](Call& call) { call.respond(call.word()); }},
        {"scriptmenurespondondvarstringvalue", whenVariableIs<AsText, &Call::respond>},
        {"scriptmenurespondondvarintvalue", whenVariableIs<AsInt, &Call::respond>},
        {"scriptmenurespondondvarfloatvalue", whenVariableIs<AsFloat, &Call::respond>},
        {"setlocalvarbool", setLocal<toInt>},
        {"setlocalvarint", setLocal<toInt>},
        {"setlocalvarfloat", setLocal<toFloat>},
        {"setlocalvarstring", setLocal<toText>},
        {"feedertop", selectInLists<0>},
        {"feederbottom", selectInLists<std::numeric_limits<int>::max()>},
        {"statsetusingtable", setStatFromTable},
        {"statclearbitmask", clearStatBits},
        {"statclearperknew", clearNewPerk},
        {"uiscript", runUiScript},
        // It would fetch one of CoD4's patches.
        {"getautoupdate", [](Call&) {}},
    };
    return commands;
}

}  // namespace

bool mayRun(Session& session, const Panel& panel) {
    if (session.depth <= deepestScript && session.commandsLeft-- > 0) return true;
    session.commandsLeft = 0;
    session.warnOnce(fmt::format("the menu '{}': stopped a script that does not end", panel.menu.name));
    return false;
}

void runScript(Session& session, Place place, std::string_view script) {
    Call call{session, place, ScriptWords{script}};
    ++session.depth;
    while (!call.words.atEnd() && mayRun(session, *place.panel)) {
        if (call.words.skip(';')) continue;
        const std::string name = base::toLower(call.words.take());
        if (const auto found = scriptCommands().find(name); found != scriptCommands().end()) {
            found->second(call);
        } else {
            session.noteUnknown(*place.panel, "script command", name);
            call.words.skipCommand();
        }
    }
    --session.depth;
}

void runEvent(Session& session, const std::function<void()>& event) {
    // A command that a menu runs may itself open a menu.
    const bool isOutermost = session.depth == 0;
    if (isOutermost) session.commandsLeft = commandsInEvent;
    event();
    while (isOutermost && !session.deferred.empty()) {
        const auto next = std::move(session.deferred.front());
        session.deferred.pop_front();
        runConsoleText(session, *next.first, next.second);
    }
}

}  // namespace oiw::menu
