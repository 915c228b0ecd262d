// The one bounds-checked reader that files and packets pass through, and its counterpart.
#pragma once

#include <string>

#include "base/bulk.h"
#include "base/error.h"

namespace oiw::base {

class ByteReader {
public:
    // `source` names the data in errors.
    ByteReader(ByteSpan bytes, std::string source) : bytes_{bytes}, source_{std::move(source)} {}

    size_t position() const { return position_; }
    size_t remaining() const { return bytes_.size() - position_; }
    const std::string& source() const { return source_; }

    ByteSpan take(size_t count) {
        if (count > remaining()) fail("cut short: needs {} more bytes and has {}", count, remaining());
        position_ += count;
        return bytes_.subspan(position_ - count, count);
    }

    template <typename T>
    T read() {
        static_assert(std::is_trivially_copyable_v<T>);
        T value;
        std::memcpy(&value, take(sizeof(T)).data(), sizeof(T));
        return value;
    }

    // Throws an Error that names the source and the position.
    template <typename... Args>
    [[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... arguments) const {
        base::fail("{}: {} (at byte {})", source_, fmt::vformat(format, fmt::make_format_args(arguments...)),
                   position_);
    }

private:
    ByteSpan bytes_;
    std::string source_;
    size_t position_ = 0;
};

inline void appendBytes(std::vector<uint8_t>& out, ByteSpan bytes) {
    if (bytes.empty()) return;
    out.resize(out.size() + bytes.size());
    std::memcpy(out.data() + out.size() - bytes.size(), bytes.data(), bytes.size());
}

template <typename T>
void appendValue(std::vector<uint8_t>& out, const T& value) {
    static_assert(std::is_trivially_copyable_v<T>);
    appendBytes(out, {reinterpret_cast<const uint8_t*>(&value), sizeof(T)});
}

}  // namespace oiw::base
