name: work software
keywords: [
  software, spreadsheet, video call, video conferencing, video meeting, video chat, search engine, cloud storage,
  word processor, webinar, screen share, share my screen, office suite, email provider, web browser,
  productivity app, zoom call, zoom meeting, on zoom, gmail, powerpoint, slide deck, calendar app, online meeting,
  virtual meeting, note taking app
  ]
hints: [
  app, email, document, meeting, remote, team, browser, slides, presentation, collaborate, calendar, cloud, tool,
  files, excel, docs, notes, backup
  ]
except: [
  zoom in, zoom out, zoom lens, optical zoom
  ]
