#include "client/shell/lobby.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/error.h"
#include "base/log.h"
#include "base/text.h"
#include "bots/bots.h"
#include "sim/rules.h"

namespace oiw::client {
namespace {

using sim::Team;

constexpr std::array usualBots{5, 6};

std::optional<Team> findTeam(const std::string& word) {
    if (base::equalsIgnoringCase(word, "allies")) return Team::Allies;
    if (base::equalsIgnoringCase(word, "axis")) return Team::Axis;
    return std::nullopt;
}

std::vector<assets::Choice> limitChoices(const std::set<float>& limits, std::string_view unit) {
    std::vector<assets::Choice> choices;
    for (const float limit : limits) {
        const std::string number = menu::shortNumber(limit);
        choices.push_back({limit == 0 ? "None" : fmt::format("{}{}", number, unit), number});
    }
    return choices;
}

}  // namespace

Lobby::Lobby(GameOptions& options, Party& party)
    : options_{options}, party_{party}, settings_{party.first().settings} {
    const auto recalled = [&](std::string_view name, const std::string& usual) {
        return settings_.recall(name).value_or(usual);
    };
    map_ = recalled("lobby_map", std::string{defaultMap});
    mode_ = sim::findMode(recalled("lobby_mode", "")).value_or(options.match.mode);
    if (party.size() == 1)
        party.first().team = recalled("lobby_side", "") == "axis" ? Team::Axis : Team::Allies;
    skill_ =
        std::clamp(base::parseFloat(recalled("lobby_skill", "")).value_or(options.match.skill), 0.0F, 1.0F);
    recallBots();
}

// The saved count decides, and the saved callsigns are used as far as they go.
void Lobby::recallBots() {
    for (const Team team : {Team::Allies, Team::Axis}) {
        const std::string saved =
            settings_.recall(fmt::format("lobby_{}_bots", sim::nameOf(team))).value_or("");
        for (const std::string_view word : base::words(saved)) {
            const auto callsign = static_cast<size_t>(base::parseInt(word).value_or(-1));
            if (callsign < sim::maxPlayers && !isListed(callsign))
                bots_[sim::indexOf(team)].push_back(callsign);
        }
    }
    for (const Team team : {Team::Allies, Team::Axis}) {
        const size_t side = sim::indexOf(team);
        const auto count =
            base::parseInt(settings_.recall(fmt::format("lobby_{}", sim::nameOf(team))).value_or(""));
        addBots(team, std::clamp(count.value_or(usualBots[side]), 0, mostOnTeam) - fittingBots()[side]);
    }
}

// The rules are the match's own settings. They are saved under other names, so that `--map` is free of them.
void Lobby::chooseRule(const std::string& setting, const std::string& value) {
    settings_.console().run(std::array{setting, value});
    settings_.remember("lobby_" + setting, value);
}

void Lobby::recallRules() {
    for (const base::Setting& setting : settings_.list()) {
        const auto chosen = settings_.recall("lobby_" + setting.name);
        if (!chosen || !setting.name.starts_with("scr_") ||
            setting.value != settings_.defaultOf(setting.name))
            continue;
        try {
            settings_.console().run(std::array{setting.name, *chosen});
        } catch (const base::Error& error) {
            base::logWarning("the Private Match's saved rules: {}", error.what());
        }
    }
}

void Lobby::save() const {
    settings_.remember("lobby_map", map_);
    settings_.remember("lobby_mode", std::string{sim::rulesOf(mode_).name()});
    settings_.remember("lobby_side", std::string{sim::nameOf(party_.first().team)});
    settings_.remember("lobby_skill", menu::shortNumber(skill_));
    for (const Team team : {Team::Allies, Team::Axis}) {
        const std::vector<size_t>& bots = bots_[sim::indexOf(team)];
        settings_.remember(fmt::format("lobby_{}", sim::nameOf(team)), std::to_string(bots.size()));
        settings_.remember(fmt::format("lobby_{}_bots", sim::nameOf(team)),
                           fmt::format("{}", fmt::join(bots, " ")));
    }
}

// A full team loses a bot for each person who joins it.
std::array<int, 2> Lobby::fittingBots() const {
    std::array room{mostOnTeam, mostOnTeam};
    for (const Seat* seat : party_.seats()) --room[sim::indexOf(seat->team)];
    return {std::min(static_cast<int>(bots_[0].size()), room[0]),
            std::min(static_cast<int>(bots_[1].size()), room[1])};
}

int Lobby::sizeOf(Team team) const {
    return fittingBots()[sim::indexOf(team)] +
           static_cast<int>(std::ranges::count(party_.seats(), team, &Seat::team));
}

bool Lobby::isListed(size_t callsign) const {
    return std::ranges::count(bots_[0], callsign) + std::ranges::count(bots_[1], callsign) > 0;
}

// A negative count takes out the last.
void Lobby::addBots(Team team, int count) {
    std::vector<size_t>& bots = bots_[sim::indexOf(team)];
    const int fitting = fittingBots()[sim::indexOf(team)];
    const int wanted = std::max(fitting + std::min(count, mostOnTeam - sizeOf(team)), 0);
    bots.resize(static_cast<size_t>(std::min(fitting, wanted)));
    for (size_t callsign = 0; std::ssize(bots) < wanted; ++callsign) {
        if (!isListed(callsign)) bots.push_back(callsign);
    }
}

void Lobby::removeBot(std::string_view name) {
    const auto isNamed = [&](size_t callsign) {
        return base::equalsIgnoringCase(bots::botName(callsign), name);
    };
    for (const Team team : {Team::Allies, Team::Axis}) {
        std::vector<size_t>& bots = bots_[sim::indexOf(team)];
        if (std::ranges::none_of(bots, isNamed)) continue;
        // None that a person has pushed off a full team may come back in its place.
        addBots(team, 0);
        std::erase_if(bots, isNamed);
        save();
        return;
    }
    base::fail("the Private Match has no bot called '{}'", base::printable(name));
}

void Lobby::move(Seat& seat, Team team) {
    seat.team = team;
    save();
}

void Lobby::moveAll(Team team) {
    for (Seat* seat : party_.seats()) seat->team = team;
    save();
}

void Lobby::addCommands(base::Console& console) {
    const auto adding = [this](int count) {
        return [this, count](base::Arguments arguments) {
            const std::array<int, 2> bots = fittingBots();
            const bool isAllied = count > 0 ? sizeOf(Team::Allies) <= sizeOf(Team::Axis) : bots[0] > bots[1];
            const Team even = isAllied ? Team::Allies : Team::Axis;
            const auto team = base::equalsIgnoringCase(arguments[0], "any") ? even : findTeam(arguments[0]);
            if (team) {
                addBots(*team, count);
                save();
            } else if (count < 0) {
                removeBot(arguments[0]);
            } else {
                base::fail("the team must be allies, axis or any, not '{}'", arguments[0]);
            }
        };
    };
    console.addCommand("addbot", "allies|axis|any", "Adds a bot to the Private Match", adding(1));
    console.addCommand("removebot", "allies|axis|any|NAME", "Takes one out", adding(-1));
    console.addCommand("switchside", "", "Joins its other team", [this](base::Arguments) {
        for (Seat* seat : party_.seats()) seat->team = sim::opposing(seat->team);
        save();
    });
}

void Lobby::chooseMap(const std::string& map) {
    map_ = map;
    save();
}

std::optional<std::string> Lobby::variable(const std::string& name) const {
    const server::ModeOptions& limits = options_.match.modes[static_cast<size_t>(mode_)];
    if (name == "ui_timelimit") return menu::shortNumber(limits.timeLimitMinutes);
    if (name == "ui_scorelimit") return menu::shortNumber(static_cast<float>(limits.scoreLimit));
    if (name == "ui_hardcore") return settings_.console().valueOf("scr_hardcore");
    if (name == "ui_listentitle") return options_.online.reach != 0 ? "Online: On" : "Online: Off";
    if (name == "ui_botskill") return menu::shortNumber(skill_);
    if (name == "ui_alliescount") return std::to_string(sizeOf(Team::Allies));
    if (name == "ui_anycount") return std::to_string(sizeOf(Team::Allies) + sizeOf(Team::Axis));
    if (name == "ui_axiscount") return std::to_string(sizeOf(Team::Axis));
    return std::nullopt;
}

bool Lobby::setVariable(const std::string& name, const std::string& value) {
    if (name == "ui_timelimit" || name == "ui_scorelimit") {
        chooseRule(fmt::format("scr_{}_{}", sim::rulesOf(mode_).name(), name.substr(3)), value);
    } else if (name == "ui_hardcore") {
        chooseRule("scr_hardcore", value);
    } else if (name == "ui_botskill") {
        skill_ = std::clamp(menu::toFloat(value), 0.0F, 1.0F);
    } else if (name == "ui_netgametypename" || name == "g_gametype") {
        mode_ = sim::findMode(value).value_or(mode_);
    } else {
        return false;
    }
    save();
    return true;
}

std::vector<assets::Choice> Lobby::choices(const std::string& name) const {
    const server::ModeOptions& now = options_.match.modes[static_cast<size_t>(mode_)];
    if (name == "ui_timelimit")
        return limitChoices({0, 2.5F, 5, 10, 15, 20, 30, 60, now.timeLimitMinutes}, " min");
    if (name != "ui_scorelimit") return {};
    std::set<float> limits{0, static_cast<float>(now.scoreLimit)};
    const int usual = sim::rulesOf(mode_).facts().limits.score;
    for (const int limit : {usual / 5, usual / 2, usual, usual * 3 / 2, usual * 2, usual * 4})
        limits.insert(static_cast<float>(limit));
    return limitChoices(limits, "");
}

std::vector<std::string> Lobby::botsOf(std::optional<Team> team) const {
    std::vector<std::string> names;
    for (const Team side : {Team::Allies, Team::Axis}) {
        if (team && side != team) continue;
        const auto count = static_cast<size_t>(fittingBots()[sim::indexOf(side)]);
        for (const size_t callsign : std::span{bots_[sim::indexOf(side)]}.first(count))
            names.push_back(bots::botName(callsign));
    }
    return names;
}

void Lobby::apply() const {
    server::MatchOptions& match = options_.match;
    match.map = map_;
    match.mode = mode_;
    match.skill = skill_;
    match.spectate = true;
    match.tuning.balancesTeams = 0;
    match.listedBots.clear();
    for (const Team team : {Team::Allies, Team::Axis}) {
        for (const std::string& bot : botsOf(team)) match.listedBots.push_back({bot, team});
    }
    match.bots = static_cast<int>(match.listedBots.size());
    for (Seat* seat : party_.seats()) seat->choosesClass = true;
    party_.handMenusTo(party_.first());
    save();
}

}  // namespace oiw::client
