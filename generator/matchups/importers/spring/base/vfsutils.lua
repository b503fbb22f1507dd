-- Provides the file search that older games expect.
function RecursiveFileSearch(folder, pattern)
  return VFS.DirList(folder, pattern, nil, true)
end
