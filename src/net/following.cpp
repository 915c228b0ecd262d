#include "net/following.h"

namespace oiw::net {

bool isOnlooker(const sim::Snapshot& snapshot, sim::Slot viewer) {
    const sim::PlayerView* player = snapshot.player(viewer);
    const sim::OwnView* own = snapshot.ownView(viewer);
    if (player == nullptr || own == nullptr) return false;
    return player->spectator || (!own->state.alive && own->respawnInMs < 0);
}

bool mayFollow(const sim::Snapshot& snapshot, sim::Slot viewer, sim::Slot target) {
    const sim::PlayerView* followed = snapshot.player(target);
    if (followed == nullptr || followed->spectator || !isOnlooker(snapshot, viewer)) return false;
    return snapshot.player(viewer)->spectator || (followed->alive && !snapshot.areEnemies(viewer, target));
}

}  // namespace oiw::net
