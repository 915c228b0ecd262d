// The console commands that menus run with `exec`. Those that concern only variables and stats are done here,
// and are all that the sandbox has. The rest go to the host.
#include <algorithm>

#include <fmt/format.h>

#include "assets/text_assets.h"
#include "base/command_text.h"
#include "base/text.h"
#include "menu/script.h"

namespace oiw::menu {
namespace {

struct ConsoleCall {
    Session& session;
    Panel& panel;
    base::Arguments words;

    std::string operator[](size_t index) const { return index < words.size() ? words[index] : ""; }
    std::string from(size_t index) const {
        return fmt::format("{}", fmt::join(words.subspan(std::min(index, words.size())), " "));
    }
    std::string get(size_t index) const { return session.variable(panel, (*this)[index]); }
    void set(size_t index, const std::string& value) const {
        session.setVariable(panel, (*this)[index], value);
    }
};

void assign(const ConsoleCall& call) {
    call.set(1, call.from(2));
}

// Between 0 and 1, or through the values that follow the name.
void toggle(const ConsoleCall& call) {
    if (call.words.size() <= 2) {
        call.set(1, isTrue(call.get(1)) ? "0" : "1");
        return;
    }
    const base::Arguments values = call.words.subspan(2);
    const auto now = std::ranges::find(values, call.get(1));
    call.set(1, values.end() - now > 1 ? now[1] : values[0]);
}

// TABLE COLUMN VARIABLE. Which row it is depends on the moment.
void pickFromTable(const ConsoleCall& call) {
    const auto* table = call.session.library.find<assets::StringTable>(call[1]);
    if (table == nullptr || table->rows.empty()) return;
    const auto& row = table->rows[static_cast<size_t>(call.session.seconds * 1000) % table->rows.size()];
    if (const auto column = static_cast<size_t>(toInt(call[2])); column < row.size())
        call.set(3, row[column]);
}

void executeFile(const ConsoleCall& call) {
    const std::string name = call[1] + (call[1].find('.') == std::string::npos ? ".cfg" : "");
    if (const auto text = call.session.host.readConfig(name)) {
        runConsoleText(call.session, call.panel, *text);
    } else {
        call.session.warnOnce(
            fmt::format("the menu '{}': there is no file '{}'", call.panel.menu.name, name));
    }
}

void refuse(const ConsoleCall& call) {
    call.session.warnOnce(fmt::format("the menu '{}' is a map's or a mod's, and may not run '{}'",
                                      call.panel.menu.name, base::toLower(call[0])));
}

// A map may put its own responses on keys that are free.
void bindKey(const ConsoleCall& call) {
    const std::string commands = call.from(2);
    const auto responds = [](const base::Command& command) {
        return base::equalsIgnoringCase(command.words[0], "openscriptmenu");
    };
    if (!call.panel.sandboxed) {
        call.session.attempt([&] { call.session.host.bind(call[1], commands); });
    } else if (std::ranges::all_of(base::parseCommands(commands), responds)) {
        call.session.host.lendKey(call[1], commands);
    } else {
        refuse(call);
    }
}

void runOnHost(const ConsoleCall& call) {
    call.session.attempt([&] {
        if (!call.session.host.runCommand(call.words))
            call.session.noteUnknown(call.panel, "console command", call[0]);
    });
}

// `cmd` sends its words to CoD4's server. Of those, ours takes only votes, and an offline match none.
void sendToServer(const ConsoleCall& call) {
    const base::Arguments words = call.words.subspan(base::equalsIgnoringCase(call[0], "cmd") ? 1 : 0);
    if (words.empty() || !base::equalsIgnoringCase(words[0], "callvote")) return refuse(call);
    call.session.attempt([&] { call.session.host.runCommand(words); });
}

void disconnect(const ConsoleCall& call) {
    call.panel.sandboxed ? call.session.host.offerLeaving() : runOnHost(call);
}

void runWords(const ConsoleCall& call) {
    using In = const ConsoleCall&;
    static const std::map<std::string_view, void (*)(In)> commands{
        {"set", assign},
        {"seta", assign},
        {"sets", assign},
        {"setu", assign},
        {"toggle", toggle},
        {"setfromdvar", [](In in) { in.set(1, in.get(2)); }},
        {"setfromlocstring", [](In in) { in.set(1, in.session.readable(in[2])); }},
        {"setdvartotime",
         [](In in) { in.set(1, std::to_string(static_cast<int64_t>(in.session.seconds * 1000))); }},
        {"selectstringtableentryindvar", pickFromTable},
        {"statset", [](In in) { in.session.stats.set(toInt(in[1]), toInt(in[2])); }},
        {"statgetindvar", [](In in) { in.set(2, std::to_string(in.session.stats.get(toInt(in[1])))); }},
        {"uploadstats", [](In in) { in.session.stats.commit(); }},
        {"vstr", [](In in) { runConsoleText(in.session, in.panel, in.get(1)); }},
        {"exec", executeFile},
        {"bind", bindKey},
        {"openscriptmenu", [](In in) { in.session.host.respond(in[1], in[2]); }},
        {"cmd", sendToServer},
        {"callvote", sendToServer},
        {"disconnect", disconnect},
        // Menus wait for a command to take effect, and here each does so at once.
        {"wait", [](In) {}},
    };
    Session& session = call.session;
    if (const auto found = commands.find(base::toLower(call[0])); found != commands.end()) {
        found->second(call);
    } else if (call.words.size() > 1 && session.hasVariable(session.realmOf(call.panel), call[0])) {
        call.set(0, call.from(1));
    } else if (call.panel.sandboxed) {
        refuse(call);
    } else {
        runOnHost(call);
    }
}

}  // namespace

void runConsoleText(Session& session, Panel& panel, std::string_view text) {
    // Reading counts too, or a long file that runs itself would be read for every command that is left.
    constexpr size_t bytesInCommand = 256;
    session.commandsLeft -= static_cast<int>(text.size() / bytesInCommand);
    ++session.depth;
    for (const base::Command& command : base::parseCommands(text)) {
        if (!mayRun(session, panel)) break;
        runWords({session, panel, command.words});
    }
    --session.depth;
}

}  // namespace oiw::menu
