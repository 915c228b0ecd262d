#include "extract/extract.h"

#include "base/log.h"
#include "command.h"
#include "trace.h"

namespace oiw::tool {
namespace {

extract::Outcome extractWithProgress(const Arguments& arguments) {
    base::Jobs jobs;
    base::ProgressBar bar;
    return extract::extract(
        {arguments.at("ZONE"), arguments.at("DIR"), std::ref(bar), hooksFor(arguments).onAsset}, jobs);
}

int runExtract(const Arguments& arguments) {
    const auto [written, absentImages, failures] = extractWithProgress(arguments);
    print(fmt::format("Files written: {}\n", written));
    if (absentImages != 0) print(fmt::format("Images that are in none of its archives: {}\n", absentImages));
    if (failures.empty()) return exitDone;
    // A folder that cannot be written to fails each file for the one reason.
    if (written == 0 || failures.size() == 1) throw base::Error{failures.front()};
    for (const std::string& failure : failures) base::logWarning("{}", failure);
    base::fail("{}: {} files were left out", arguments.at("ZONE"), failures.size());
}

}  // namespace

Command extractCommand() {
    return {
        "extract",
        "Unpack raw files, PNG images, WAV sounds, glTF models, weapon files and CSV tables",
        {{"ZONE", "A fastfile (.ff) or an archive (.iwd)"}, {"DIR", "The folder to fill"}, traceParameter()},
        runExtract};
}

}  // namespace oiw::tool
