function RecursiveFileSearch(folder, pattern)
  return VFS.DirList(folder, pattern, nil, true)
end
