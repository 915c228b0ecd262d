#include "formats/sound/stream.h"

#include <algorithm>

#include <mpg123.h>

#include "formats/sound/sound.h"

namespace oiw::formats {

class SoundStream::Mp3 {
public:
    explicit Mp3(base::Bytes file) : file_{std::move(file)} {
        if (!decoder_) throw std::bad_alloc{};
        mpg123_param(decoder_.get(), MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_SKIP_ID3V2, 0);
        mpg123_format_none(decoder_.get());
        constexpr long anyRate = 0;
        mpg123_format2(decoder_.get(), anyRate, MPG123_MONO | MPG123_STEREO, MPG123_ENC_SIGNED_16);
    }

    // Gives the format, which has no channels if none was found.
    assets::Samples begin() {
        fed_ = 0;
        ended_ = true;
        if (mpg123_open_feed(decoder_.get()) != MPG123_OK) return {};
        long rate = 0;
        int channels = 0;
        int status = MPG123_NEED_MORE;
        while (status == MPG123_NEED_MORE && feed())
            status = mpg123_getformat(decoder_.get(), &rate, &channels, nullptr);
        if (status != MPG123_OK) return {};
        ended_ = false;
        format_ = {rate, channels};
        return {.rate = static_cast<uint32_t>(rate), .channels = static_cast<uint32_t>(channels)};
    }

    size_t read(std::span<int16_t> values) {
        size_t count = 0;
        while (count < values.size() && !ended_) {
            const std::span<int16_t> rest = values.subspan(count);
            size_t size = 0;
            const int status = mpg123_read(decoder_.get(), rest.data(), rest.size_bytes(), &size);
            count += size / sizeof(int16_t);
            if (status == MPG123_NEW_FORMAT) {
                std::pair<long, int> format;
                mpg123_getformat(decoder_.get(), &format.first, &format.second, nullptr);
                ended_ = format != format_;
            } else {
                ended_ = status != MPG123_OK && (status != MPG123_NEED_MORE || !feed());
            }
        }
        return count;
    }

private:
    // The decoder copies what it is fed, so it gets little at a time.
    bool feed() {
        const size_t size = std::min<size_t>(file_.size() - fed_, 16384);
        fed_ += size;
        return size > 0 && mpg123_feed(decoder_.get(), &file_.bytes()[fed_ - size], size) == MPG123_OK;
    }

    std::unique_ptr<mpg123_handle, decltype(&mpg123_delete)> decoder_{mpg123_new(nullptr, nullptr),
                                                                      mpg123_delete};
    base::Bytes file_;
    size_t fed_ = 0;
    std::pair<long, int> format_;
    bool ended_ = true;
};

SoundStream::SoundStream(const base::Bytes& file, std::string_view sourceName) {
    if (base::asText(file.bytes()).starts_with("RIFF")) {
        samples_ = readSoundFile(file, sourceName);
        return;
    }
    mp3_ = std::make_unique<Mp3>(file);
    samples_ = mp3_->begin();
    if (samples_.channels == 0) base::fail("{}: neither a WAV nor an MP3 file", sourceName);
}

SoundStream::~SoundStream() = default;
SoundStream::SoundStream(SoundStream&& other) noexcept = default;
SoundStream& SoundStream::operator=(SoundStream&& other) noexcept = default;

size_t SoundStream::read(std::span<int16_t> values) {
    if (mp3_) return mp3_->read(values);
    const size_t count = std::min(values.size(), samples_.values.size() - position_);
    for (int16_t& value : values.first(count)) value = samples_.values[position_++];
    return count;
}

void SoundStream::rewind() {
    position_ = 0;
    if (mp3_) mp3_->begin();
}

}  // namespace oiw::formats
