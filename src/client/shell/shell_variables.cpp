// The part of the shell that gives the menus the variables and facts that no feature has.
#include <algorithm>
#include <cmath>

#include "assets/asset_names.h"
#include "assets/tables.h"
#include "base/system.h"
#include "base/text.h"
#include "client/shell/shell.h"
#include "sim/rules.h"

namespace oiw::client {
namespace {

enum MapColumn : uint8_t { MapPicture = 4, MapAbout = 6 };

constexpr std::array<std::string_view, 9> windowSizes{"1280x720",  "1280x800",  "1600x900",
                                                      "1920x1080", "1920x1200", "2560x1080",
                                                      "2560x1440", "3440x1440", "3840x2160"};

// As a shell would take a typed path.
std::string withHome(std::string_view path) {
    const std::optional<std::string> home = base::environment("HOME");
    return home && path.starts_with("~/") ? *home + std::string{path.substr(1)} : std::string{path};
}

}  // namespace

std::optional<std::string> Shell::matchVariable(const std::string& name) const {
    const auto cell = [&](MapColumn column) {
        return lookUp(content_.library(), assets::names::mapsTable, 0, shownMap(), column);
    };
    const sim::ModeFacts& mode = sim::rulesOf(shownMode()).facts();
    if (name == "ui_mapname" || name == "mapname") return shownMap();
    if (name == "ui_maptitle") return titleOfMap(shownMap());
    if (name == "ui_mapabout") return localized(cell(MapAbout));
    if (name == "ui_mappicture")
        return cell(MapPicture).empty() ? "loadscreen_" + shownMap() : std::string{cell(MapPicture)};
    if (name == "ui_netgametypename" || name == "g_gametype") return std::string{mode.name};
    if (name == "ui_modetitle") return std::string{mode.title};
    if (name == "ui_modeaim") return std::string{mode.aim};
    if (name == "ui_hasteams") return mode.hasTeams ? "1" : "0";
    return std::nullopt;
}

std::optional<std::string> Shell::ownVariable(const std::string& name) const {
    const PlayerOptions& options = needs_.seat.options;
    if (notices_.contains(name)) return notices_.at(name);
    if (auto value = matchVariable(name)) return value;
    if (name == "name") return base::printable(options.playerName);
    if (auto value = needs_.console.valueOf(name)) return value;
    if (auto value = classEditor_.variable(name)) return value;
    if (name == "cl_ingame") return options_.inMatch ? "1" : "0";
    if (name == "ui_player") return base::printable(options.playerName);
    if (name == "ui_seats") return std::to_string(needs_.party.size());
    if (name == "ui_mousepitch") return options.pitchPerCount < 0 ? "1" : "0";
    if (name == "ui_raytracing") return needs_.renderer.canTraceRays() ? "1" : "0";
    if (name == "ui_device") return needs_.renderer.deviceName();
    return folders_.variable(name);
}

bool Shell::isPrivate(const std::string& name) const {
    return isSecret(name) || name == "com_errormessage" || folders_.variable(name);
}

// CoD4's menus give numbers in any form, and sliders whose ends are beyond our settings'.
void Shell::changeSetting(const base::Setting& setting, const std::string& value) const {
    using Sort = base::Setting::Kind;
    // A field that was left empty keeps what it had.
    const bool isNumeric = setting.kind == Sort::Whole || setting.kind == Sort::Number;
    if (isNumeric ? value.find_first_of("0123456789") == std::string::npos
                  : setting.name == "name" && base::trim(value).empty())
        return;
    const float number = std::clamp(menu::toFloat(value), setting.low, std::max(setting.low, setting.high));
    const std::string text = setting.kind == Sort::Flag     ? (menu::isTrue(value) ? "1" : "0")
                             : setting.kind == Sort::Whole  ? std::to_string(std::lround(number))
                             : setting.kind == Sort::Number ? menu::shortNumber(number)
                                                            : value;
    run({setting.name, text});
}

void Shell::setOwnVariable(const std::string& name, const std::string& value) {
    if (const auto setting = needs_.console.setting(name)) {
        changeSetting(*setting, value);
    } else if (name == "ui_mousepitch") {
        run({"m_pitch", menu::shortNumber(std::copysign(needs_.seat.options.pitchPerCount,
                                                        menu::isTrue(value) ? -1.0F : 1.0F))});
    } else if (name == "ui_import" && !base::trim(value).empty()) {
        showMessage(needs_.settings.importConfig(withHome(base::trim(value))));
    } else if (folders_.choose(name, value) && !options_.inMatch) {
        run({"disconnect"});
    }
}

std::vector<assets::Choice> Shell::ownChoices(const std::string& name) const {
    std::vector<assets::Choice> choices;
    if (name == "snd_device") {
        choices.push_back({"The system's", ""});
        for (const std::string& device : soundDeviceNames()) choices.push_back({device, device});
    } else if (name == "r_mode") {
        for (const std::string_view size : windowSizes)
            choices.push_back({std::string{size}, std::string{size}});
    } else if (name == "ui_netgametypename") {
        for (size_t mode = 0; mode < sim::modeCount; ++mode) {
            const sim::Rules& rules = sim::rulesOf(static_cast<sim::Mode>(mode));
            choices.push_back({std::string{rules.title()}, std::string{rules.name()}});
        }
    } else if (const auto setting = needs_.console.setting(name)) {
        for (const std::string& word : setting->choices) choices.push_back({word, word});
    }
    return choices;
}

menu::Value Shell::fact(assets::MenuOperator function, const std::string& /*field*/) const {
    const sim::ModeFacts& mode = sim::rulesOf(shownMode()).facts();
    switch (function) {
    case assets::MenuOperator::GameType: return std::string{mode.name};
    case assets::MenuOperator::GameTypeName: return std::string{mode.title};
    case assets::MenuOperator::GameTypeDescription: return std::string{mode.aim};
    case assets::MenuOperator::HudFade: return 1.0F;
    default: return 0;
    }
}

}  // namespace oiw::client
