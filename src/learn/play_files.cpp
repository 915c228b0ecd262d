#include "learn/play_files.h"

#include <algorithm>

#include "base/letters.h"
#include "base/text.h"
#include "install/disk.h"
#include "learn/recording.h"

namespace oiw::learn {
namespace {

// A demo has neither for anyone but its recorder.
void inferMotion(std::vector<Sample>& samples) {
    constexpr float slowestSprint = 235;
    constexpr float fastest = 3000;
    const auto secondsTo = [&](size_t index) {
        return static_cast<float>(int64_t{samples[index].timeMs} - samples[index - 1].timeMs) / 1000;
    };
    for (size_t index = 1; index < samples.size(); ++index) {
        Sample& sample = samples[index];
        const Vec3 velocity = (sample.feet - samples[index - 1].feet) / secondsTo(index);
        sample.begins = !followsOn(samples[index - 1], sample) || glm::length(velocity) > fastest;
        if (sample.begins) continue;
        sample.velocity = velocity;
        sample.sprinting = sample.onGround && sample.speed() > slowestSprint;
        if (samples[index - 1].begins) samples[index - 1].velocity = velocity;
    }
}

}  // namespace

bool isNamedLikeBot(std::string_view name) {
    std::string plain;
    for (size_t index = 0; index < name.size(); ++index) {
        const bool isColour = name[index] == '^' && index + 1 < name.size() && base::isDigit(name[index + 1]);
        if (isColour) ++index;
        if (!isColour) plain += base::toLower(name[index]);
    }
    if (plain.starts_with("[bot]")) return true;
    return plain.size() > 3 && plain.starts_with("bot") &&
           std::all_of(plain.begin() + 3, plain.end(), base::isDigit);
}

Play playOf(const formats::DemoMatch& match) {
    Play play{match.map};
    for (const formats::DemoPlayer& player : match.players)
        play.tracks.push_back({player.name, isNamedLikeBot(player.name)});
    std::vector<bool> teleports(match.players.size());
    for (const formats::DemoSnapshot& snapshot : match.snapshots) {
        for (const formats::DemoPose& pose :
             std::span{match.poses}.subspan(snapshot.firstPose, snapshot.poseCount)) {
            std::vector<Sample>& samples = play.tracks[pose.player].samples;
            const sim::Stance upright = pose.crouched ? sim::Stance::Crouch : sim::Stance::Stand;
            samples.push_back({.timeMs = snapshot.serverTimeMs,
                               .feet = pose.feet,
                               .view = {pose.pitch, pose.yaw},
                               .stance = pose.prone ? sim::Stance::Prone : upright,
                               .begins = samples.empty() || teleports[pose.player] != pose.teleports,
                               .onGround = pose.onGround,
                               .aiming = pose.aiming,
                               .trigger = pose.firing,
                               .fired = pose.firing,
                               .automatic = true});
            teleports[pose.player] = pose.teleports;
        }
    }
    for (Track& track : play.tracks) inferMotion(track.samples);
    return play;
}

std::vector<Play> readPlays(base::ByteSpan file, const std::string& sourceName) {
    std::vector<Play> plays;
    if (isRecording(file) || install::hasExtension(sourceName, recordingExtension)) {
        plays.push_back(readRecording(file, sourceName));
        return plays;
    }
    for (const formats::DemoMatch& match : formats::readDemo(file, sourceName).matches)
        plays.push_back(playOf(match));
    return plays;
}

std::vector<base::Path> playFilesIn(const base::Path& folder) {
    std::vector<base::Path> files = install::listFolder(folder);
    std::erase_if(files, [](const base::Path& path) {
        return (!install::hasExtension(path, ".dm_1") && !install::hasExtension(path, recordingExtension)) ||
               !install::isFile(path);
    });
    return files;
}

}  // namespace oiw::learn
