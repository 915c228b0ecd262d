// Private Match: what the player has chosen for the next match. It is saved as it changes.
#pragma once

#include "client/couch/party.h"
#include "menu/host.h"

namespace oiw::client {

class Lobby {
public:
    static constexpr int mostOnTeam = sim::maxPlayers / 2;

    // Both must outlive it.
    Lobby(GameOptions& options, Party& party);

    // Adds `addbot`, `removebot` and `switchside`.
    void addCommands(base::Console& console);

    // Brings back the limits and Hardcore that were last chosen here, except where this run has set its own.
    void recallRules();

    const std::string& map() const { return map_; }
    void chooseMap(const std::string& map);
    sim::Mode mode() const { return mode_; }

    std::optional<std::string> variable(const std::string& name) const;
    // False for a name that is not the lobby's.
    bool setVariable(const std::string& name, const std::string& value);
    // Empty for a name that is not the lobby's.
    std::vector<assets::Choice> choices(const std::string& name) const;
    // Of both teams, where none is given.
    std::vector<std::string> botsOf(std::optional<sim::Team> team) const;

    // Throws if no bot has that name. The others keep theirs.
    void removeBot(std::string_view name);
    void move(Seat& seat, sim::Team team);
    void moveAll(sim::Team team);

    // Makes the match's options what was chosen. Each player joins as an onlooker, until they have a class.
    void apply() const;

private:
    int sizeOf(sim::Team team) const;
    bool isListed(size_t callsign) const;
    void addBots(sim::Team team, int count);
    std::array<int, 2> fittingBots() const;
    void recallBots();
    void chooseRule(const std::string& setting, const std::string& value);
    void save() const;

    GameOptions& options_;
    Party& party_;
    Settings& settings_;
    std::string map_;
    sim::Mode mode_ = sim::Mode::TeamDeathmatch;
    float skill_ = 0;
    std::array<std::vector<size_t>, 2> bots_;  // as `bots::botName` numbers them
};

// Where no other is asked for.
inline constexpr std::string_view defaultMap = "mp_oiw_town";

}  // namespace oiw::client
