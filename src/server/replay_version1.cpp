#include "server/replay_version1.h"

#include <limits>

namespace oiw::server {
namespace {

// Every bound is a number, since the simulation's own may change.
class Version1 {
public:
    Version1(base::BitReader& bits, size_t weaponCount) : bits_{bits}, weaponCount_{weaponCount} {}

    ReplayPiece piece() {
        ReplayPiece piece;
        bits_.list(piece.inputs, 125, [&](auto& input) { read(input); });
        bits_.list(piece.snapshots, 125, [&](auto& snapshot) { read(snapshot); });
        bits_.bits64(piece.hash);
        return piece;
    }

private:
    static constexpr int64_t lastTick = (int64_t{1} << 37) - 1;
    static constexpr int mostPoints = (1 << 24) - 1;
    static constexpr float edge = 262144;
    static constexpr float fastest = 8192;
    static constexpr float anyReal = std::numeric_limits<float>::max();

    void upTo(int64_t most, auto&... values) { (bits_.integer(values, 0, most), ...); }
    void exact(float bound, auto&... values) { (bits_.real(values, -bound, bound), ...); }
    void coarse(float bound, float step, Vec3& vector) {
        for (int axis = 0; axis < 3; ++axis) bits_.coarse(vector[axis], -bound, bound, step);
    }
    void weapon(sim::WeaponId& id) { upTo(static_cast<int64_t>(weaponCount_) - 1, id); }

    void read(sim::MatchLimits& limits) {
        upTo(mostPoints, limits.score);
        upTo(86400000, limits.timeMs);
    }

    void read(sim::UserCmd& command) {
        upTo(lastTick, command.number);
        upTo(lastTick * 8, command.viewTimeMs);
        upTo(255, command.epoch);
        upTo(65535, command.buttons);
        bits_.integer(command.forward, -127, 127);
        bits_.integer(command.right, -127, 127);
        upTo(2, command.stance);
        bits_.integer(command.pitch, -32768, 32767);
        bits_.integer(command.yaw, -32768, 32767);
    }

    void read(sim::TickInput& input) {
        constexpr size_t most = 4095;
        const auto slot = [&](sim::Slot& number) { upTo(255, number); };
        bits_.optional(input.limits, [&](auto& limits) { read(limits); });
        bits_.list(input.addedSpawns, most, [&](auto& point) {
            exact(anyReal, point.origin.x, point.origin.y, point.origin.z, point.yaw);
        });
        bits_.list(input.leaves, most, slot);
        bits_.list(input.joins, most, [&](sim::Join& join) {
            slot(join.slot);
            bits_.text(join.name, 31);
            bits_.flag(join.bot);
            bits_.optional(join.team, [&](sim::Team& team) { upTo(1, team); });
        });
        bits_.list(input.teleports, most, [&](sim::Teleport& order) {
            slot(order.slot);
            exact(anyReal, order.eye.x, order.eye.y, order.eye.z, order.view.pitch, order.view.yaw);
        });
        bits_.list(input.gives, most, [&](sim::Give& order) {
            slot(order.slot);
            upTo(65535, order.weapon);
        });
        bits_.list(input.suicides, most, slot);
        bits_.list(input.commands, most, [&](sim::PlayerCommand& order) {
            slot(order.slot);
            read(order.command);
        });
    }

    void read(sim::WeaponState& gun) {
        weapon(gun.weapon);
        gun.held().weapon = gun.weapon;
        upTo(5, gun.phase);
        upTo(65535, gun.phaseLeftMs, gun.held().clip, gun.held().reserve);
        gun.phaseMs = gun.phaseLeftMs;
        bits_.real(gun.aim, 0, 1);
        bits_.real(gun.spread, 0, 1);
        exact(10, gun.kick.x, gun.kick.y);
        exact(2000, gun.kickSpeed.x, gun.kickSpeed.y);
        upTo(255, gun.shots);
    }

    void read(sim::OwnView& own) {
        sim::PlayerState& state = own.state;
        upTo(63, own.slot);
        upTo(lastTick, own.lastCommand);
        upTo(255, state.epoch);
        upTo(1, state.alive, state.frozen);
        exact(edge, state.origin.x, state.origin.y, state.origin.z);
        exact(fastest, state.velocity.x, state.velocity.y, state.velocity.z);
        exact(85, state.view.pitch);
        exact(180, state.view.yaw);
        upTo(2, state.stance);
        bits_.real(state.eyeHeight, 11, 60);
        upTo(1, state.onGround);
        upTo(65535, state.heldButtons);
        upTo(1, state.sprinting, state.sprintAsked);
        upTo(65535, state.sprintUsedMs);
        upTo(1, state.jumping);
        exact(edge, state.jumpStartZ);
        upTo(65535, state.jumpWaitMs, state.landingMs);
        read(state.weapon);
        upTo(100, own.health);
        upTo(4000, own.deadMs);
        own.respawnInMs = state.alive ? 0 : 4000 - own.deadMs;
    }

    void read(sim::PlayerView& player, sim::Tick tick) {
        upTo(63, player.slot);
        bits_.text(player.name, 31);
        upTo(1, player.bot, player.team);
        upTo(mostPoints, player.score.points, player.score.kills, player.score.deaths);
        upTo(255, player.epoch);
        upTo(1, player.alive);
        coarse(edge, 1 / 16.0F, player.origin);
        coarse(fastest, 1, player.velocity);
        bits_.coarse(player.view.pitch, -85, 85, 1 / 8.0F);
        bits_.coarse(player.view.yaw, -180, 180, 1 / 8.0F);
        upTo(2, player.stance);
        upTo(1, player.onGround, player.sprinting);
        weapon(player.weapon);
        upTo(5, player.weaponPhase);
        bits_.coarse(player.aim, 0, 1, 1 / 16.0F);
        upTo(255, player.shots);

        constexpr sim::Tick ticksInStride = 80;
        player.eyeHeight = sim::eyeHeightOf(player.stance);
        player.gait = {.legsYaw = player.view.yaw,
                       .pace = Vec2{toAxes({.yaw = player.view.yaw}).toLocal(player.velocity)},
                       .stride = static_cast<float>(tick % ticksInStride) / ticksInStride,
                       .sprint = player.sprinting ? 1.0F : 0};
    }

    void read(sim::Event& event) {
        bits_.integer(event.number, 1, (int64_t{1} << 40) - 1);
        upTo(lastTick, event.tick);
        upTo(2, event.kind);
        upTo(64, event.actor, event.target);
        weapon(event.weapon);
        coarse(2 * edge, 1 / 16.0F, event.from);
        if (event.kind == sim::EventKind::Shot) {
            coarse(2 * edge, 1 / 16.0F, event.to);
            coarse(1, 1 / 128.0F, event.normal);
            upTo(3, event.impact);
            upTo(28, event.surface);
        } else {
            upTo(2, event.cause);
            upTo(18, event.location);
            upTo(100, event.damage);
        }
    }

    void read(sim::Snapshot& snapshot) {
        sim::MatchState& match = snapshot.match;
        upTo(lastTick, snapshot.tick);
        read(match.limits);
        upTo(lastTick * 8, match.elapsedMs);
        upTo(mostPoints, match.teamScores[0], match.teamScores[1]);
        upTo(2, match.end);
        upTo(12000, match.restartInMs);
        if (match.ended() && match.teamScores[0] != match.teamScores[1])
            match.winner = match.teamScores[0] > match.teamScores[1] ? sim::Team::Allies : sim::Team::Axis;
        bits_.list(snapshot.players, 64, [&](auto& player) { read(player, snapshot.tick); });
        bits_.list(snapshot.own, 64, [&](auto& own) { read(own); });
        bits_.list(snapshot.events, 255, [&](auto& event) { read(event); });
    }

    base::BitReader& bits_;
    size_t weaponCount_;
};

}  // namespace

ReplayPiece readPieceOfVersion1(base::BitReader& bits, size_t weaponCount) {
    return Version1{bits, weaponCount}.piece();
}

}  // namespace oiw::server
