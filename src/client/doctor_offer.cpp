#include "client/doctor_offer.h"

#include "base/log.h"
#include "doctor/doctor.h"

namespace oiw::client {
namespace {

// The box does not wrap its text.
std::string inLines(std::string text) {
    constexpr size_t widestLine = 90;
    for (size_t start = 0; text.size() - start > widestLine;) {
        const size_t gap = text.rfind(' ', start + widestLine);
        const size_t end = gap != std::string::npos && gap > start ? gap : text.find(' ', start + 1);
        if (end == std::string::npos) break;
        text[end] = '\n';
        start = end + 1;
    }
    return text;
}

std::string examineAndSave(const base::Path& install, const Launch& launch, base::Jobs& jobs) {
    try {
        base::ProgressBar bar;
        const doctor::Report report = doctor::examine({install, launch.askedNames, std::ref(bar)}, jobs);
        const base::Path file = base::settingsFolder() / "doctor.txt";
        base::writeFile(file, base::asBytes(doctor::reportAsText(report, launch.version)));
        return fmt::format("Faults found: {}. The report holds no game data and no personal path, so you can "
                           "post it. It is in {}",
                           report.failures.size(), file.string());
    } catch (const base::Error& error) {
        return error.what();
    }
}

}  // namespace

void offerDoctor(const Window& window, const server::InstallFailure& failure, const Launch& launch,
                 base::Jobs& jobs) {
    const std::string question =
        fmt::format("Your Call of Duty 4 did not load, so this match uses OpenIW3's own base pack.\n\n{}\n\n"
                    "A check reads all of the install and writes a report. It can take a few minutes.",
                    inLines(failure.cause));
    if (window.ask(question, {"Check the install", "Just play"}) != 0) return;
    const std::string outcome = examineAndSave(failure.folder, launch, jobs);
    base::logWarning("{}", outcome);
    window.ask(inLines(outcome), {"Play"});
}

}  // namespace oiw::client
