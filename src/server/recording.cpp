#include "server/recording.h"

#include <algorithm>

#include "base/error.h"
#include "install/disk.h"
#include "net/messages.h"
#include "sim/spare_weapons.h"

namespace oiw::server {
namespace {

constexpr auto ticksPerPiece = static_cast<sim::Tick>(ReplayPiece::maxTicks);

// What the recording machine had at a path, this one may have installed.
std::string pathOrName(std::string recorded) {
    std::error_code unreachable;
    if (std::filesystem::exists(install::pathOfText(recorded), unreachable)) return recorded;
    recorded.erase(recorded.find_last_not_of("/\\") + 1);
    return recorded.substr(recorded.find_last_of("/\\") + 1);
}

}  // namespace

void adopt(const ReplayHeader& header, MatchOptions& options) {
    if (options.map.empty()) options.map = pathOrName(header.map);
    if (options.mod.empty()) options.mod = pathOrName(header.mod);
    options.mode = header.mode;
    options.seed = header.seed;
    options.developer = header.developer ? 1 : 0;
    options.weapons = header.weapons;
    options.spareWeapons = std::erase(options.weapons, sim::spareName);
    options.otherGuns = header.guns;
}

Recording::Recording(ReplayReader reader, const sim::Level& level)
    : reader_{std::move(reader)}, level_{level}, offsets_{reader_.findPieces()} {
    if (offsets_.empty()) base::fail("{}: it holds none of the match", reader_.name());
    firstTick_ = piece(0).snapshots.front().tick;
    lastTick_ = piece(offsets_.size() - 1).snapshots.back().tick;
}

size_t Recording::pieceOf(sim::Tick tick) const {
    return std::min(static_cast<size_t>(std::max<sim::Tick>(tick - 1, 0) / ticksPerPiece),
                    offsets_.size() - 1);
}

ReplayPiece Recording::piece(size_t index) {
    const auto require = [&](bool holds, std::string_view otherwise) {
        if (!holds) base::fail("{}: in second {}, {}", reader_.name(), index + 1, otherwise);
    };
    ReplayPiece piece = reader_.pieceAt(offsets_.at(index), level_.turrets.size());
    require(!piece.snapshots.empty(), "there is no snapshot");
    const sim::Tick start = static_cast<sim::Tick>(index) * ticksPerPiece;
    sim::Tick previous = start;
    for (sim::Snapshot& snapshot : piece.snapshots) {
        require(snapshot.tick > previous && snapshot.tick <= start + ticksPerPiece,
                "a snapshot is out of order");
        previous = snapshot.tick;
        const std::string_view fault = net::faultOf(snapshot);
        require(fault.empty(), fault);
        require(snapshot.match.mode == level_.mode, "the mode changes");
        for (const sim::Site& site : snapshot.match.objectives())
            require(site.volume == sim::Site::noVolume || site.volume < level_.volumes.size(),
                    "an objective is a volume that the map lacks");
        for (sim::PlayerView& player : snapshot.players) {
            const sim::OwnView* own = snapshot.ownView(player.slot);
            require(own != nullptr, "a player has no view");
            if (own != nullptr) player.bearer = sim::bodyOf(own->state).bearer;
        }
    }
    return piece;
}

}  // namespace oiw::server
