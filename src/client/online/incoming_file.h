// A file on its way into the cache. It gets its name only when it is whole and has the hash that was
// promised.
#pragma once

#include "net/shared_file.h"

namespace oiw::client {

class IncomingFile {
public:
    // Until then it lies in `scratch`. All of these throw, naming the file and the cause.
    IncomingFile(net::SharedFile file, base::Path target, const base::Path& scratch);
    ~IncomingFile();
    IncomingFile(const IncomingFile&) = delete;
    IncomingFile& operator=(const IncomingFile&) = delete;

    void append(base::ByteSpan bytes);
    int64_t size() const { return size_; }
    bool isWhole() const { return size_ == file_.bytes; }
    void keep();

private:
    [[noreturn]] void failToWrite() const;

    net::SharedFile file_;
    base::Path target_;
    base::Path part_;
    base::File stream_;
    int64_t size_ = 0;
};

}  // namespace oiw::client
