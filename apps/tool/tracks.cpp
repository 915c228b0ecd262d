#include "tracks.h"

#include "base/error.h"
#include "base/log.h"
#include "base/text.h"
#include "install/disk.h"
#include "learn/play_files.h"
#include "learn/recording.h"

namespace oiw::tool {
namespace {

std::vector<learn::Play> playsAt(const base::Path& file, bool mayFail) {
    try {
        return learn::readPlays(base::readFile(file).bytes(), file.string());
    } catch (const base::Error& error) {
        if (!mayFail) throw;
        base::logWarning("{}; it is left out", error.what());
        return {};
    }
}

size_t visitMatching(std::span<const base::Path> places,
                     const std::function<bool(const learn::Track&)>& matches,
                     const std::function<void(const learn::Track&)>& visit) {
    size_t count = 0;
    for (const base::Path& place : places) {
        const bool isFolder = install::isFolder(place);
        for (const base::Path& file : isFolder ? learn::playFilesIn(place) : std::vector{place}) {
            for (const learn::Play& play : playsAt(file, isFolder)) {
                for (const learn::Track& track : play.tracks) {
                    if (track.samples.empty() || !matches(track)) continue;
                    visit(track);
                    ++count;
                }
            }
        }
    }
    return count;
}

}  // namespace

void visitTracks(const Arguments& arguments, std::string_view parameter, const base::Path& usualFolder,
                 Whose whose, const std::function<void(const learn::Track&)>& visit) {
    const std::vector<std::string> named = valuesOf(arguments, parameter);
    const std::vector<std::string> player = valuesOf(arguments, whose == Whose::People ? "--player" : "");
    std::vector<base::Path> places{named.begin(), named.end()};
    if (named.empty() && install::isFolder(usualFolder)) places.push_back(usualFolder);
    const auto isNamed = [&](const learn::Track& track) {
        return player.empty() || base::equalsIgnoringCase(track.name, player[0]);
    };
    const auto isWanted = [&](const learn::Track& track) {
        return track.bot == (whose == Whose::Bots) && isNamed(track);
    };
    if (visitMatching(places, isWanted, visit) > 0) return;
    if (!named.empty() && visitMatching(places, isNamed, visit) > 0) {
        base::logInfo("{} holds no {}, so all its players are taken", named[0],
                      whose == Whose::Bots ? "bots" : "people");
        return;
    }
    const std::string where = named.empty() ? usualFolder.string() : named[0];
    if (!player.empty()) base::fail("{}: no play of '{}' is recorded there", where, player[0]);
    base::fail("{}: no play is recorded there; play a match with --record first", where);
}

void writeResult(const base::Path& path, std::string_view text) {
    if (install::hasExtension(path, ".dm_1") || install::hasExtension(path, learn::recordingExtension))
        base::fail("{}: that names a recording, which the result must not replace", path.string());
    base::writeFile(path, base::asBytes(text));
}

}  // namespace oiw::tool
