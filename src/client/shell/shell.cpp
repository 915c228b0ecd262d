#include "client/shell/shell.h"

#include <algorithm>

#include <fmt/format.h>

#include "assets/tables.h"
#include "base/error.h"
#include "base/log.h"
#include "base/text.h"
#include "client/couch/pad_menus.h"
#include "install/file_system.h"

namespace oiw::client {
namespace {

constexpr size_t mostLentKeys = 128;

// What `setRecommended` leaves to the game.
constexpr std::array<std::string_view, 9> qualitySettings{
    "r_preset",      "r_renderScale", "sm_enable",          "r_ssao", "r_smaa", "r_taa",
    "r_postEffects", "r_aaSamples",   "r_texFilterAnisoMax"};

// CoD4's menus know a language by its place here.
int numberOfLanguage(std::string_view language) {
    const std::vector<std::string_view> languages =
        base::words("english french german italian spanish british russian polish korean taiwanese japanese "
                    "chinese thai leet czech");
    const auto found = std::ranges::find(languages, base::toLower(language));
    return found != languages.end() ? static_cast<int>(found - languages.begin()) : 0;
}

}  // namespace

Shell::Shell(const ShellNeeds& needs, const install::Content& content, menu::MenuOptions options)
    : needs_{needs},
      content_{content},
      options_{std::move(options)},
      classEditor_{needs.career, content.library()},
      notices_{{"com_errormessage", ""}, {"ui_loadshare", "0"}, {"ui_loadstep", ""},
               {"ui_loadtitle", ""},     {"ui_placednote", ""}, {"ui_import", ""}} {
    needs.career.all().use(content);
    options_.codePage = menu::codePageOf(content.language());
    reload();
    addCommands();
}

void Shell::reload() {
    menus_.emplace(
        content_.library(), *this, needs_.career,
        [this](std::string_view name) { return needs_.renderer.material(name); }, options_);
    for (const auto& feature : features_) feature->reload();
}

void Shell::addCommands() {
    base::Console& console = needs_.console;
    console.addCommand("openmenu", "NAME", "Opens a menu", [this](base::Arguments arguments) {
        if (!menus_->open(arguments[0])) base::fail("there is no menu '{}'", arguments[0]);
    });
    console.addCommand("closemenu", "[NAME]", "Closes that menu, or all", [this](base::Arguments arguments) {
        arguments.empty() ? menus_->closeAll() : menus_->close(arguments[0]);
    });
    console.addCommand("click", "LABEL...", "Clicks what says so in the open menu",
                       [this](base::Arguments arguments) {
                           const std::string label = fmt::format("{}", fmt::join(arguments, " "));
                           if (!menus_->click(label)) base::fail("no open menu has '{}' to click", label);
                           settle();
                       });
    console.addCommand("menutext", "TEXT", "Types in the field that was clicked",
                       [this](base::Arguments arguments) { menus_->type(arguments[0]); });
    console.addCommand(
        "menufocus", "", "Prints the open menu, its item in focus, and those that could be",
        [this](base::Arguments) {
            const std::optional<menu::Focus> focus = menus_->focus();
            base::printLine(fmt::format("menu {} focus {} of {}", focus ? focus->menu : "none",
                                        focus ? focus->item : -1, fmt::join(menus_->controls(), " ")));
        });
    console.addCommand("resetkeys", "", "Restores the usual keys",
                       [this](base::Arguments) { needs_.settings.keys().resetBindings(); });
    console.addCommand(
        "statget", "INDEX", "Prints one of the player's stats", [this](base::Arguments arguments) {
            const int index =
                static_cast<int>(base::numberArgument("the stat", arguments[0], 0, menu::Stats::count - 1));
            base::printLine(fmt::format("stat {} is {}", index, needs_.career.get(index)));
        });
    // CoD4's menus ask for this after a change of sound, which here takes effect at once.
    console.addCommand("snd_restart", "", "", [](base::Arguments) {});
}

void Shell::advance(double seconds) {
    menus_->advance(seconds);
    for (const auto& feature : features_) feature->advance(seconds);
    if (std::string music = menus_->music(); music != music_) {
        music_ = std::move(music);
        needs_.sound.mixer().playMusic(music_);
    }
}

void Shell::showMessage(const std::string& text, std::string_view menu) {
    notices_["com_errormessage"] = text;
    menus_->open(menu);
}

void Shell::notePlacedObjectives(bool placed) {
    notices_["ui_placednote"] = placed ? "This mode's objectives or spawns were placed automatically." : "";
}

void Shell::showLoading(float share, std::string_view step, bool objectivesPlaced) {
    notices_["ui_loadshare"] = menu::shortNumber(share);
    notices_["ui_loadstep"] = step;
    notePlacedObjectives(objectivesPlaced);
    if (!menus_->isOpen("oiw_loading")) menus_->open("oiw_loading");
}

void Shell::showConnecting(std::string_view title, std::string_view step, float share) {
    notices_["ui_loadshare"] = menu::shortNumber(share);
    notices_["ui_loadtitle"] = title;
    notices_["ui_loadstep"] = step;
    menus_->close("oiw_loading");
    if (!menus_->isOpen("oiw_connecting")) menus_->open("oiw_connecting");
}

void Shell::endLoading() {
    menus_->close("oiw_connecting");
    notices_["ui_loadstep"].clear();
    menus_->close("oiw_loading");
}

std::string Shell::optionsPage() const {
    for (const char* page : {"oiw_options_graphics", "oiw_options_gameplay", "oiw_options_folders"}) {
        if (menus_->isOpen(page)) return page;
    }
    return {};
}

std::string Shell::localized(std::string_view key) const {
    return menu::decode(assets::localized(content_.library(), key), options_.codePage);
}

std::string Shell::titleOfMap(const std::string& map) const {
    const std::string_view title = assets::titleOfMap(content_.library(), map);
    return title == map ? map : menu::decode(title, options_.codePage);
}

std::vector<std::string> Shell::keysFor(const std::string& commands) const {
    if (!commands.starts_with(padBindingMark)) return needs_.settings.keys().bindings().keysFor(commands);
    const auto button = needs_.settings.keys().padButtonFor(commands.substr(padBindingMark.size()));
    if (!button) return {};
    return {std::string{input::labelOf(*button, needs_.party.familyOf(needs_.seat))}};
}

void Shell::bind(const std::string& key, const std::string& commands) {
    if (!commands.starts_with(padBindingMark)) {
        needs_.settings.keys().bind(key, commands);
    } else if (const auto button = input::padButtonOf(key)) {
        needs_.settings.keys().tradePadButton(*button, commands.substr(padBindingMark.size()));
    }
}

void Shell::lendKey(const std::string& key, const std::string& commands) {
    if (lentKeys_.size() < mostLentKeys) lentKeys_[input::keyName(key)] = commands;
}

std::string_view Shell::lentTo(const std::string& key) const {
    const auto lent = lentKeys_.find(input::keyName(key));
    const bool isFree = needs_.settings.keys().bindings().commandsOf(key).empty();
    return lent != lentKeys_.end() && isFree ? lent->second : std::string_view{};
}

std::optional<std::string> Shell::readConfig(const std::string& name) const {
    // The player's own config lies in the same tree, and may hold passwords.
    const std::string lower = base::toLower(name);
    if (!lower.ends_with(".cfg") || lower.find("config_mp") != std::string::npos) return std::nullopt;
    if (const auto* raw = content_.library().find<assets::RawFile>(name))
        return std::string{base::asText(raw->content.bytes())};
    try {
        const auto path = install::VirtualPath::parse(name);
        const auto file = path ? content_.files().read(*path) : std::nullopt;
        if (!file || file->bytes.bytes().size() > base::maxCommandTextBytes) return std::nullopt;
        // So may a server.cfg, whose lines would become variables that a stranger's menu can test.
        const std::string_view text = base::asText(file->bytes.bytes());
        if (!options_.inMatch || !(isSecret(text) || base::toLower(text).find("rcon") != std::string::npos))
            return std::string{text};
    } catch (const base::Error& error) {
        base::logWarning("{}", error.what());
    }
    return std::nullopt;
}

void Shell::respond(const std::string& /*menu*/, const std::string& response) {
    classEditor_.hear(base::toLower(response));
}

void Shell::play(const std::string& alias) {
    needs_.sound.mixer().play(alias);
}

// The rest have nothing to do, as the modes need no loading and an install has one language, or concern what
// this game does without: PunkBuster and CD keys.
void Shell::runOwnUiScript(const std::string& name, base::Arguments arguments) {
    if (name == "quit") run({"quit"});
    if (name == "leave") run({"disconnect"});
    if (name == "controls") menus_->open("oiw_options_keys");
    if (name == "startsingleplayer") {
        menus_->close("single_popmenu");
        showMessage("OpenIW3 has no campaign. The original game plays it.");
    }
    if (name == "clearerror") notices_["com_errormessage"].clear();
    if (name == "getlanguage")
        menus_->setVariable("ui_language", std::to_string(numberOfLanguage(content_.language())));
    if (name == "setrecommended") {
        for (const std::string_view setting : qualitySettings) {
            if (needs_.settings.find(setting)) needs_.settings.reset(setting);
        }
    }
    if (name != "update") return;
    if (base::equalsIgnoringCase(arguments[0], "ui_GetName"))
        menus_->setVariable("ui_name", needs_.seat.options.playerName);
    if (base::equalsIgnoringCase(arguments[0], "ui_SetName")) run({"name", menus_->variable("ui_name")});
}

bool Shell::runCommand(base::Arguments words) {
    if (!needs_.console.has(words[0])) return false;
    needs_.console.run(words);
    return true;
}

}  // namespace oiw::client
