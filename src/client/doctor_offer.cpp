#include "client/doctor_offer.h"

#include <atomic>
#include <future>

#include "base/log.h"
#include "doctor/doctor.h"
#include "ui/look.h"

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

std::string examineAndSave(const base::Path& install, const Launch& launch, const base::Progress& progress,
                           base::Jobs& jobs) {
    try {
        const doctor::Report report =
            doctor::examine({install, launch.askedNames, progress, "", doctor::readCharacters(jobs)}, jobs);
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

DoctorOffer::DoctorOffer(Window& window, render::Renderer& renderer, const Launch& launch, base::Jobs& jobs)
    : window_{window},
      renderer_{renderer},
      launch_{launch},
      jobs_{jobs},
      basePack_{{.install = std::nullopt}, jobs} {}

void DoctorOffer::make(const InstallFailure& failure, bool canPlay) {
    const std::string question =
        fmt::format("Part of your Call of Duty 4 did not load, {}.\n\n{}\n\n"
                    "A check reads all of the install and writes a report. It can take a few minutes.",
                    canPlay ? "so OpenIW3's own base pack stands in" : "and this map cannot be played",
                    inLines(failure.cause));
    const std::string goOn = canPlay ? "Play" : "Quit";
    if (window_.ask(question, {"Check the install", goOn}) != 0) return;
    const std::string outcome = examineInView(failure.folder);
    base::logWarning("{}", outcome);
    window_.ask(inLines(outcome), {goOn});
}

std::string DoctorOffer::examineInView(const base::Path& install) {
    renderer_.load(basePack_.library(), emptyWorld_, jobs_);
    fonts_ = ui::loadFonts(basePack_.library(), renderer_);
    renderer_.finishLoading();
    window_.show("OpenIW3");

    std::atomic<float> share = 0;
    std::atomic<bool> isStopped = false;
    const base::Progress progress = [&](size_t done, size_t total, std::string_view /*item*/) {
        if (isStopped) base::fail("The check was stopped.");
        share = static_cast<float>(done) / static_cast<float>(std::max<size_t>(total, 1));
    };
    auto outcome =
        std::async(std::launch::async, [&] { return examineAndSave(install, launch_, progress, jobs_); });
    for (bool isDone = false; !isDone;) {
        isDone = outcome.wait_for(std::chrono::milliseconds{30}) == std::future_status::ready;
        for (const WindowEvent& event : window_.poll()) {
            if (event.kind == WindowEvent::Kind::Closed ||
                (event.kind == WindowEvent::Kind::KeyDown && event.key == "Escape"))
                isStopped = true;
        }
        drawProgress(isDone && !isStopped ? 1 : share.load());
    }
    renderer_.resize(launch_.options.width, launch_.options.height);
    return outcome.get();
}

void DoctorOffer::drawProgress(float share) {
    constexpr Vec2 bar{480, 8};
    const render::Viewport area = window_.area();
    if (area.width == 0 || area.height == 0) return;
    renderer_.resize(area.width, area.height);
    render::Frame frame{.views = {{.viewport = area}}};
    ui::Canvas canvas{area, fonts_, frame.overlay};
    canvas.fill({0, 0}, canvas.size(), {Vec3{ui::colours::panel}, 1});
    canvas.text(canvas.centre() - Vec2{0, 40}, "Checking your Call of Duty 4",
                {.size = 32, .align = ui::Align::Centre});
    canvas.fill(canvas.centre() - bar / 2.0F, bar, ui::faded(ui::colours::quiet, 0.3F));
    canvas.fill(canvas.centre() - bar / 2.0F, {bar.x * std::min(share, 1.0F), bar.y}, ui::colours::own);
    canvas.text(canvas.centre() + Vec2{0, 36}, "Esc stops",
                {.colour = ui::colours::quiet, .align = ui::Align::Centre});
    renderer_.draw(frame);
}

}  // namespace oiw::client
