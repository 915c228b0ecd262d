#include "client/sound_system.h"

#include <utility>

#include "formats/sound/bank_file.h"
#include "formats/sound/sound.h"
#include "install/file_system.h"
#include "install/other_games.h"

namespace oiw::client {
namespace {

// Another game's are in its own archives.
audio::SoundFiles soundFilesOf(const install::Content& content) {
    const auto placeOf = [&content](std::string_view name) {
        const auto other = install::OtherName::ofAsset(name);
        return std::pair{other ? &content.otherGames().files(*other->game) : &content.files(),
                         install::VirtualPath::parse("sound/" + (other ? other->name : std::string{name}))};
    };
    return {.exists =
                [placeOf](std::string_view name) {
                    const auto [files, path] = placeOf(name);
                    return path && files->contains(*path);
                },
            .read =
                [placeOf](std::string_view name) {
                    const auto [files, path] = placeOf(name);
                    const auto found = path ? files->read(*path) : std::nullopt;
                    if (!found) base::fail("sound/{}: there is no such file", name);
                    const bool isOthers = install::OtherName::ofAsset(name).has_value();
                    return isOthers ? formats::asPlayableFile(found->bytes, found->sourceName) : found->bytes;
                }};
}

}  // namespace

SoundSystem::Loan::Loan(SoundSystem& system, const install::Content& content) : system_{system} {
    system.mixer_.use(&content.library(), soundFilesOf(content));
    system.loan_ = this;
}

SoundSystem::Loan::~Loan() {
    if (system_.loan_ != this) return;
    system_.mixer_.use(nullptr);
    system_.loan_ = nullptr;
}

SoundSystem::SoundSystem(const audio::Settings& settings, bool headless)
    : settings_{settings}, headless_{headless}, mixer_{settings} {}

void SoundSystem::addCommands(base::Console& console) {
    console.addCommand("playsound", "ALIAS", "Plays a sound alias",
                       [this](base::Arguments arguments) { mixer_.play(arguments[0]); });
    console.addCommand("recordsound", "[FILE.wav]",
                       "Sends the sound to a file in place of the speakers; without one, ends that",
                       [this](base::Arguments arguments) {
                           stopRecording();
                           if (!arguments.empty()) startRecording(arguments[0]);
                       });
}

void SoundSystem::startRecording(const base::Path& file) {
    const audio::Layout layout = settings_.layout(2);
    // A bad path fails now, rather than when there is something to lose.
    base::writeFile(file, formats::writeWav({audio::outputRate, channelsOf(layout)}));
    speakers_.reset();
    mixer_.open(layout, true);
    recording_ = {file, channelsOf(layout)};
}

void SoundSystem::stopRecording() {
    std::optional<Recording> done = std::exchange(recording_, std::nullopt);
    if (!done) return;
    mixer_.close();
    base::writeFile(done->file, formats::writeWav({audio::outputRate, done->channels,
                                                   base::Bulk{std::move(done->values)}}));
}

void SoundSystem::advance(float seconds, std::span<const audio::Listener> listeners) {
    const double now = clock_.seconds();
    const auto real = static_cast<float>(std::min(now - std::exchange(lastFrame_, now), 0.25));
    const bool live = !headless_ && !recording_;
    if (live) (speakers_ ? *speakers_ : speakers_.emplace(mixer_, settings_)).tend();
    mixer_.advance(live ? real : seconds, listeners);
    if (!recording_) return;

    std::vector<int16_t>& values = recording_->values;
    const size_t before = values.size();
    recording_->seconds += seconds;
    values.resize(static_cast<size_t>(recording_->seconds * audio::outputRate) * recording_->channels);
    mixer_.render(std::span{values}.subspan(before));
    if (values.size() * sizeof(int16_t) > formats::maxSoundBytes / 2) stopRecording();
}

}  // namespace oiw::client
