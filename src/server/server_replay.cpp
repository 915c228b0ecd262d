// The part of the server that records its match.
#include "base/error.h"
#include "base/log.h"
#include "base/text.h"
#include "install/other_games.h"
#include "server/armoury.h"
#include "server/server.h"
#include "sim/scripts/screenplay.h"
#include "sim/spare_weapons.h"

namespace oiw::server {

ReplayHeader Server::replayHeader() const {
    ReplayHeader header{base::printable(options_.map), base::printable(options_.mod), options_.mode,
                        options_.seed};
    for (const assets::Weapon& weapon : sim::ownWeapons(world_.level->weapons))
        header.weapons.push_back(base::printable(weapon.name));
    // The replay has the figures of such guns, and opens without their game.
    if (header.weapons.size() < world_.level->weapons.size() && install::OtherName::ofAsset(options_.mod))
        header.mod.clear();
    header.weapons.resize(world_.level->weapons.size(), std::string{sim::spareName});
    header.content = sim::hashContent(*world_.level);
    header.developer = world_.level->screenplay->developer;
    return header;
}

void Server::saveReplay(const base::Path& path) {
    replay_.emplace(path, replayHeader());
    gunsRecorded_ = 0;
    replayIsSaved_ = true;
}

void Server::keepReplay(const base::Path& path) {
    try {
        if (!replay_) path.empty() ? replay_.emplace(replayHeader()) : replay_.emplace(path, replayHeader());
    } catch (const base::Error& error) {
        base::logWarning("{}; this match will have no replay", error.what());
    }
}

void Server::record() {
    // Nobody asked for it, and a full match adds some 300 MB an hour.
    constexpr sim::Tick longestUnasked = 2 * 60 * 60 * 1000 / sim::tickMs;
    try {
        if (!replayIsSaved_ && world_.tick > longestUnasked) base::fail("the map has run for two hours");
        while (armoury_ != nullptr && gunsRecorded_ < armoury_->guns().size())
            replay_->add(armoury_->guns()[gunsRecorded_++]);
        replay_->add(input_, world_, snapshot_);
    } catch (const base::Error& error) {
        if (replayIsSaved_) throw;
        base::logWarning("{}; the rest of the match will have no replay", error.what());
        replay_.reset();
    }
}

void Server::copyReplay(const base::Path& path) const {
    if (!replay_) base::fail("the match is not being recorded");
    ReplayWriter{path, *replay_}.finish(world_, snapshot_);
}

void Server::finishReplay() {
    try {
        if (replay_) replay_->finish(world_, snapshot_);
    } catch (const base::Error& error) {
        if (replayIsSaved_) throw;
        base::logWarning("{}; the replay lacks its end", error.what());
    }
}

}  // namespace oiw::server
