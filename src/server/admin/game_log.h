// games_mp.log, in the form that CoD4's admin bots and statistics tools read. docs/hosting.md has the lines.
#pragma once

#include <array>
#include <functional>

#include "base/files.h"
#include "sim/level.h"
#include "sim/snapshot.h"

namespace oiw::server {

class GameLog {
public:
    // With an empty path it writes nothing. A failure to write is one warning, until writing works again.
    explicit GameLog(base::Path path) : path_{std::move(path)} {}

    // The seconds since the server started, for the lines that follow.
    void setTime(double seconds) { seconds_ = static_cast<int64_t>(seconds); }

    // Opens the file anew, so that one which was moved away is let go.
    void beginMap(std::string_view settings);
    // Each tick. `guidOf` is asked only about a person who has just joined.
    void observe(const sim::Snapshot& full, const sim::Level& level,
                 const std::function<std::string(sim::Slot)>& guidOf);
    void chat(sim::Slot speaker, bool teamOnly, std::string_view text);
    // For a person who goes while they have no slot, between two maps, or as the server stops.
    void leave(std::string_view guid);
    // `played` is false where the map was cut short.
    void endMap(bool played);

private:
    struct Entrant {
        std::string guid;  // empty for a free slot
        std::string name;
        std::string ownName;  // as the snapshot has it
        bool bot = false;
        sim::Team team = sim::Team::Allies;
    };

    std::string party(sim::Slot slot, bool hasTeams) const;
    void writeEvents(const sim::Snapshot& full, const sim::Level& level);
    void writeAbout(std::string_view kind, sim::Slot slot, std::string_view rest = {});
    void write(std::string_view line);
    void noteOutcome(bool worked);

    base::Path path_;
    base::File file_;
    bool failing_ = false;
    int64_t seconds_ = 0;
    std::array<Entrant, sim::maxPlayers> entrants_;
    std::array<Entrant, sim::maxPlayers> awaited_;  // the last map's people, until they are in this one
};

}  // namespace oiw::server
